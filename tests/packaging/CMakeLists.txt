add_test(NAME packaging COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install-test.sh ${PROJECT_BINARY_DIR})
set_tests_properties(packaging PROPERTIES TIMEOUT 900)
