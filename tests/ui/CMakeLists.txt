add_library(retinacast_ui_driver STATIC Driver.cpp)
target_link_libraries(retinacast_ui_driver PUBLIC retinacast_ui retinacast_test_support Qt6::Test)
target_compile_options(retinacast_ui_driver PUBLIC -O0)

retinacast_tests(ui OWN_MAIN
  SOURCES
    ArchiveTests.cpp
    CorrectionTests.cpp
    FafTests.cpp
    ForecastTests.cpp
    FrameTests.cpp
    ImageViewTests.cpp
    ImportTests.cpp
    Main.cpp
    ProgressionTests.cpp
    TrainingTests.cpp
  LINK retinacast_ui_driver retinacast_test_programs)
add_dependencies(ui-tests retinacast-cli)

add_executable(retinacast-screenshot Screenshot.cpp)
target_link_libraries(retinacast-screenshot PRIVATE retinacast_ui_driver)
