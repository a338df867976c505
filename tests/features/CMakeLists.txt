retinacast_tests(features SOURCES FeaturesTests.cpp LINK retinacast_features)
target_compile_definitions(features-tests PRIVATE RETINACAST_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")
