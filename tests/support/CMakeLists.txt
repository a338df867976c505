add_library(retinacast_test_support STATIC Folders.cpp)
target_include_directories(retinacast_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(retinacast_test_support PUBLIC GTest::gmock)
target_compile_definitions(retinacast_test_support PRIVATE RETINACAST_MODELS="${PROJECT_SOURCE_DIR}/resources/models")

if(TARGET retinacast_archive)
  find_package(PostgreSQL REQUIRED)
  add_library(retinacast_test_server STATIC TestDatabase.cpp)
  target_link_libraries(retinacast_test_server PUBLIC retinacast_test_support PRIVATE Qt6::Core PostgreSQL::PostgreSQL)
  target_compile_definitions(retinacast_test_server PRIVATE RETINACAST_ENVIRONMENT="$ENV{CONDA_PREFIX}"
    RETINACAST_POSTGRES_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/postgres.py")
endif()

add_library(retinacast_test_gpu STATIC FailingGpu.cpp)
target_include_directories(retinacast_test_gpu PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(retinacast_test_gpu PUBLIC retinacast_learning PRIVATE torch)

if(TARGET retinacast-cli)
  add_library(retinacast_test_programs STATIC Program.cpp)
  target_include_directories(retinacast_test_programs PUBLIC ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(retinacast_test_programs PRIVATE Qt6::Core)
  target_compile_definitions(retinacast_test_programs PRIVATE RETINACAST_CLI="$<TARGET_FILE:retinacast-cli>")
endif()
