retinacast_module(lesions
  SOURCES Etdrs.cpp FafDarkness.cpp FafGrades.cpp FafGrowing.cpp FafMeasurements.cpp FafProposal.cpp FafReading.cpp
          OctLesions.cpp Runs.cpp Thickness.cpp
  PUBLIC retinacast_eye retinacast_features retinacast_registration)
