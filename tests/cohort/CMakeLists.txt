find_package(SQLite3 REQUIRED) # the library behind Qt's driver, to count its statements

retinacast_tests(cohort
  SOURCES ArchiveCohortTests.cpp EligibilityTests.cpp EyeTableTests.cpp StorageTests.cpp
  LINK retinacast_tasks retinacast_simulation retinacast_test_programs retinacast_test_server SQLite3::SQLite3)
target_compile_definitions(cohort-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
add_dependencies(cohort-tests retinacast-cli)
