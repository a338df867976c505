retinacast_tests(workflow
  SOURCES BatchTests.cpp CarryingTests.cpp EyeContextTests.cpp FafWorkflowTests.cpp ForecastRateTests.cpp MatchTests.cpp
          OldArchiveTests.cpp RefitTests.cpp SettlementTests.cpp StoredVisitTests.cpp WorkflowTests.cpp
  LINK Qt6::Core retinacast_corrections retinacast_simulation retinacast_tasks)
target_compile_definitions(workflow-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
