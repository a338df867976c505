retinacast_module(image
  SOURCES
    Quantile.cpp Resampling.cpp
  PUBLIC retinacast_base)
retinacast_vectorise(retinacast_image)
