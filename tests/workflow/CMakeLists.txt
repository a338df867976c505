retinacast_tests(workflow
  SOURCES FafWorkflowTests.cpp ForecastRateTests.cpp WorkflowTests.cpp
  LINK retinacast_simulation retinacast_workflow)
target_compile_definitions(workflow-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
