retinacast_module(lesions
  SOURCES FafDarkness.cpp FafGrades.cpp FafGrowing.cpp FafMeasurements.cpp FafProposal.cpp FafReading.cpp
          OctLesions.cpp Runs.cpp
  PUBLIC retinacast_eye retinacast_registration)
