add_library(retinacast_test_support STATIC Folders.cpp)
target_include_directories(retinacast_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(retinacast_test_support PUBLIC GTest::gmock)
target_compile_definitions(retinacast_test_support PRIVATE RETINACAST_MODELS="${PROJECT_SOURCE_DIR}/resources/models")
