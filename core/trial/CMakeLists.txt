find_package(Boost CONFIG REQUIRED)

retinacast_module(trial
  SOURCES Agreement.cpp Enrolment.cpp Sitting.cpp TrialResults.cpp TrialTables.cpp TrialWords.cpp
  PUBLIC retinacast_export
  PRIVATE Boost::headers)
