retinacast_module(lesions
  SOURCES OctLesions.cpp
  PUBLIC retinacast_eye)
