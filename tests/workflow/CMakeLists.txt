retinacast_tests(workflow SOURCES WorkflowTests.cpp LINK retinacast_workflow)
target_compile_definitions(workflow-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
