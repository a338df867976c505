retinacast_module(features
  SOURCES FeatureMaps.cpp Features.cpp
  PUBLIC retinacast_eye)
