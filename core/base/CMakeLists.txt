retinacast_module(base
  SOURCES
    Fingerprint.cpp Message.cpp WholeFile.cpp
  PUBLIC OpenMP::OpenMP_CXX)
