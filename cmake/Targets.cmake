# Turns the compiler's strict warnings into errors for one of our own targets.
function(retinacast_strict target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Werror)
endfunction()

# A folder of core/, as the static library retinacast_<name>.
function(retinacast_module name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(retinacast_${name} STATIC ${ARG_SOURCES})
  target_include_directories(retinacast_${name} PUBLIC ${PROJECT_SOURCE_DIR}/core)
  target_link_libraries(retinacast_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  retinacast_strict(retinacast_${name})
endfunction()

# For a folder of loops over pixels, which -O2 hardly vectorises. The results are the same to the last bit.
function(retinacast_vectorise target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
endfunction()

# A folder of tests/, as the program <name>-tests. It runs as one process because loading LibTorch
# or VTK takes longer than most tests do.
function(retinacast_tests name)
  cmake_parse_arguments(ARG "OWN_MAIN" "" "SOURCES;LINK" ${ARGN})
  add_executable(${name}-tests ${ARG_SOURCES})
  target_link_libraries(${name}-tests PRIVATE ${ARG_LINK} retinacast_test_support)
  if(NOT ARG_OWN_MAIN)
    target_link_libraries(${name}-tests PRIVATE GTest::gmock_main)
  endif()
  target_compile_options(${name}-tests PRIVATE -O0) # a third of the compile time
  set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_test(NAME ${name} COMMAND ${name}-tests --gtest_brief=1) # so that a failure is not lost in a long log
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()
