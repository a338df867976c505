retinacast_module(eye
  SOURCES Eye.cpp Fingerprint.cpp Layers.cpp Message.cpp Quantile.cpp Resampling.cpp Scan.cpp WholeFile.cpp
  PUBLIC OpenMP::OpenMP_CXX)
