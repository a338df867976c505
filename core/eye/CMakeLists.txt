retinacast_module(eye
  SOURCES
    Eye.cpp Layers.cpp Scan.cpp
  PUBLIC retinacast_image)
