retinacast_tests(report OWN_MAIN SOURCES ReportTests.cpp LINK retinacast_report retinacast_test_programs)
target_compile_definitions(report-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
