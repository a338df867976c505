retinacast_tests(archive
  SOURCES ClinicalRecordTests.cpp ImportTests.cpp ReviewTests.cpp UpkeepTests.cpp VersionTests.cpp
  LINK retinacast_archive retinacast_test_files retinacast_test_server Qt6::Sql)

# It stands in for the C library's file functions, to stop them at a chosen call.
if(LINUX)
  retinacast_tests(durability SOURCES DurabilityTests.cpp Faults.cpp LINK retinacast_archive ${CMAKE_DL_LIBS})
  target_compile_definitions(durability-tests PRIVATE RETINACAST_OLD_ARCHIVE="${CMAKE_CURRENT_SOURCE_DIR}/version-1")
  set_target_properties(durability-tests PROPERTIES ENABLE_EXPORTS ON)
endif()

retinacast_tests(server SOURCES AddressTests.cpp CrowdTests.cpp ServerTests.cpp
  LINK retinacast_archive retinacast_test_server Qt6::Sql)
target_compile_definitions(server-tests PRIVATE RETINACAST_OLD_ARCHIVE="${CMAKE_CURRENT_SOURCE_DIR}/version-1")
