retinacast_tests(cli
  SOURCES ArchiveCommandTests.cpp FafCommandTests.cpp ImportTableTests.cpp LayerCommandTests.cpp ManualTests.cpp
          PipelineTests.cpp
  LINK retinacast_formats retinacast_registration retinacast_simulation retinacast_test_files retinacast_test_programs nlohmann_json::nlohmann_json)
target_compile_definitions(cli-tests PRIVATE RETINACAST_FIXTURES="${PROJECT_SOURCE_DIR}/tests/forecast")
target_compile_definitions(cli-tests PRIVATE RETINACAST_TRAIN="$<TARGET_FILE:retinacast-train>")
target_compile_definitions(cli-tests PRIVATE RETINACAST_MANUAL="${PROJECT_SOURCE_DIR}")
add_dependencies(cli-tests retinacast-cli retinacast-train)
