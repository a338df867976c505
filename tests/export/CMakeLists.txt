find_package(DCMTK CONFIG REQUIRED)

retinacast_tests(export OWN_MAIN
  SOURCES ExportTests.cpp MeasuredVisitTests.cpp PublishingTests.cpp RecordTableTests.cpp ../report/Main.cpp
  LINK retinacast_tasks retinacast_simulation retinacast_test_files retinacast_test_programs DCMTK::dcmdata
       nlohmann_json::nlohmann_json)
add_dependencies(export-tests retinacast-cli)
