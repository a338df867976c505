retinacast_tests(checks OWN_MAIN
  SOURCES ../report/Main.cpp BelongingTests.cpp CheckTests.cpp PlantedFaultTests.cpp SurveyTests.cpp
  LINK retinacast_simulation retinacast_tasks retinacast_test_programs retinacast_test_server)
target_compile_definitions(checks-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
