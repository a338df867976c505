retinacast_tests(progression
  SOURCES GrowthModelTests.cpp PrognosisTests.cpp ProgressionTests.cpp
  LINK retinacast_workflow retinacast_simulation)
