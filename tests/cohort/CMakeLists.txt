find_package(SQLite3 REQUIRED) # the library behind Qt's driver, to count its statements

retinacast_tests(cohort
  SOURCES EligibilityTests.cpp EyeTableTests.cpp
  LINK retinacast_tasks retinacast_simulation retinacast_test_programs SQLite::SQLite3)
add_dependencies(cohort-tests retinacast-cli)
