retinacast_tests(report OWN_MAIN
  SOURCES LanguageTests.cpp Main.cpp PatientReportTests.cpp ReportTests.cpp SheetTests.cpp
  LINK retinacast_report retinacast_simulation retinacast_test_programs)
target_compile_definitions(report-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
