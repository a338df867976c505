retinacast_tests(workflow
  SOURCES EyeContextTests.cpp FafWorkflowTests.cpp ForecastRateTests.cpp RefitTests.cpp SettlementTests.cpp
          StoredVisitTests.cpp WorkflowTests.cpp MatchTests.cpp
  LINK Qt6::Core retinacast_corrections retinacast_simulation retinacast_tasks)
target_compile_definitions(workflow-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
