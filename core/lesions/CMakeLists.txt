retinacast_module(lesions
  SOURCES FafDarkness.cpp FafDisc.cpp FafGrades.cpp FafMeasurements.cpp FafProposal.cpp OctLesions.cpp
  PUBLIC retinacast_eye retinacast_registration)
