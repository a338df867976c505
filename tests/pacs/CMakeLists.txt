find_package(DCMTK CONFIG REQUIRED)

add_library(retinacast_loopback_only MODULE LoopbackOnly.c)

add_library(retinacast_test_pacs STATIC MadeStudies.cpp Orthanc.cpp Relay.cpp)
target_link_libraries(retinacast_test_pacs
  PUBLIC retinacast_tasks retinacast_test_files retinacast_test_programs
  PRIVATE retinacast_simulation DCMTK::dcmdata)
target_compile_definitions(retinacast_test_pacs PRIVATE RETINACAST_LOOPBACK_ONLY="$<TARGET_FILE:retinacast_loopback_only>")
target_compile_options(retinacast_test_pacs PRIVATE -O0)
add_dependencies(retinacast_test_pacs retinacast_loopback_only)

retinacast_tests(pacs OWN_MAIN
  SOURCES ConnectionTests.cpp FetchTests.cpp SendTests.cpp ../report/Main.cpp
  LINK retinacast_test_pacs retinacast_simulation DCMTK::dcmdata)
add_dependencies(pacs-tests retinacast-cli)
