find_package(Boost CONFIG REQUIRED)

retinacast_module(progression
  SOURCES Growth.cpp Placement.cpp Progression.cpp Views.cpp
  PUBLIC retinacast_lesions
  PRIVATE Boost::headers)
