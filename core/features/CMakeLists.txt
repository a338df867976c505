retinacast_module(features
  SOURCES FeatureMaps.cpp Features.cpp Measurability.cpp RetinaMaps.cpp
  PUBLIC retinacast_eye)
