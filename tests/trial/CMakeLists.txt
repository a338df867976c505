retinacast_tests(trial
  SOURCES AgreementTests.cpp MaskingTests.cpp RealPictureTests.cpp TrialCommandTests.cpp TrialTests.cpp
  LINK retinacast_trial retinacast_test_programs retinacast_test_server)
add_dependencies(trial-tests retinacast-cli)
target_compile_definitions(trial-tests PRIVATE RETINACAST_CLI="$<TARGET_FILE:retinacast-cli>")
