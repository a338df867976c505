retinacast_module(lesions
  SOURCES Etdrs.cpp FafDarkness.cpp FafEdges.cpp FafGrades.cpp FafGrowing.cpp FafMeasurements.cpp FafProposal.cpp
          FafReading.cpp FafRegions.cpp OctLesions.cpp Runs.cpp Thickness.cpp
          FafCarrying.cpp LogOddsMap.cpp
  PUBLIC retinacast_eye retinacast_features retinacast_registration)
retinacast_vectorise(retinacast_lesions)
