add_library(retinacast_ui_driver STATIC Driver.cpp)
target_link_libraries(retinacast_ui_driver PUBLIC retinacast_ui retinacast_test_support Qt6::Test)
target_compile_options(retinacast_ui_driver PUBLIC -O0)

retinacast_tests(ui OWN_MAIN
  SOURCES
    ArchiveTests.cpp
    BaselineTests.cpp
    BetweenVisitsTests.cpp
    CorrectionTests.cpp
    FafTests.cpp
    ForecastTests.cpp
    FrameTests.cpp
    GpuTests.cpp
    GradingToolTests.cpp
    ImageViewTests.cpp
    ImportTests.cpp
    IntakeTests.cpp
    LookTests.cpp
    MadeRetina.cpp
    Main.cpp
    PacsWindowTests.cpp
    PrognosisTests.cpp
    ProgressionTests.cpp
    RecordTests.cpp
    ReviewTests.cpp
    ServerTests.cpp
    TrainingTests.cpp
    UserTests.cpp
    ViewerTests.cpp
    CheckTests.cpp
    CohortTests.cpp
    WindowTrialTests.cpp
    GuideTests.cpp
  LINK retinacast_ui_driver retinacast_test_gpu retinacast_test_pacs retinacast_test_programs retinacast_test_server)
add_dependencies(ui-tests retinacast-cli)
set_source_files_properties(BaselineTests.cpp PROPERTIES
  COMPILE_DEFINITIONS RETINACAST_BASELINES="${CMAKE_CURRENT_SOURCE_DIR}/baselines")

# In two halves, since the whole would come near one program's time limit.
add_test(NAME ui-second-half COMMAND ui-tests --gtest_brief=1)
set_tests_properties(ui PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=0")
set_tests_properties(ui-second-half PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=1" TIMEOUT 900)

add_test(NAME ui-without-opengl COMMAND ui-tests --gtest_filter=Viewing.*:*Baselines.*)
set_tests_properties(ui-without-opengl PROPERTIES ENVIRONMENT QT_XCB_GL_INTEGRATION=none TIMEOUT 900)

add_executable(retinacast-screenshot Screenshot.cpp)
target_link_libraries(retinacast-screenshot PRIVATE retinacast_ui_driver)

# They share one display, and with it the keyboard's focus. The longest test starts first.
set_tests_properties(ui ui-second-half ui-without-opengl PROPERTIES RESOURCE_LOCK display COST 1000)
