retinacast_module(corrections
  SOURCES Carry.cpp Column.cpp Corrections.cpp Difference.cpp LineMatch.cpp
  PUBLIC retinacast_eye)
