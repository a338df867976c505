find_package(DCMTK CONFIG REQUIRED)
find_package(OpenJPEG CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

# Writers of every format, for the tests, the fuzzers and the benchmarks.
add_library(retinacast_test_files STATIC
  files/DicomFiles.cpp files/ExportedFiles.cpp files/HeidelbergFiles.cpp files/OtherFiles.cpp files/Volume.cpp)
target_link_libraries(retinacast_test_files
  PUBLIC retinacast_formats retinacast_test_support
  PRIVATE Qt6::Gui DCMTK::dcmjpeg DCMTK::dcmjpls openjp2 ZLIB::ZLIB)
target_compile_options(retinacast_test_files PRIVATE -O1)

retinacast_tests(formats
  SOURCES DicomTests.cpp VolTests.cpp OrientationTests.cpp OtherFormatTests.cpp SampleTests.cpp TableTests.cpp
          DicomGreyTests.cpp DicomKindTests.cpp DicomSampleTests.cpp ScanOrderTests.cpp
          ContainerTests.cpp ExportedPictureTests.cpp NameHintTests.cpp PictureSampleTests.cpp
          ArrayTests.cpp E2eTests.cpp HeidelbergXmlTests.cpp
  LINK retinacast_simulation retinacast_test_files Qt6::Gui)
retinacast_tests(corruption SOURCES CorruptionTests.cpp LINK retinacast_test_files)

add_executable(fuzz-seeds FuzzSeeds.cpp)
target_link_libraries(fuzz-seeds PRIVATE retinacast_test_files)
target_compile_options(fuzz-seeds PRIVATE -O0)

if(RETINACAST_SANITIZE)
  foreach(parser Vol E2e Dicom Topcon Nifti Zip Layout Name)
    add_executable(fuzz-${parser} Fuzz.cpp)
    target_compile_definitions(fuzz-${parser} PRIVATE RETINACAST_PARSER=list${parser})
    target_link_libraries(fuzz-${parser} PRIVATE retinacast_test_files)
    target_link_options(fuzz-${parser} PRIVATE -fsanitize=fuzzer)
  endforeach()
else()
  # Only so that the compiler and the linter see it.
  add_library(retinacast_fuzz_entry OBJECT Fuzz.cpp)
  target_compile_definitions(retinacast_fuzz_entry PRIVATE RETINACAST_PARSER=listVol)
  target_link_libraries(retinacast_fuzz_entry PRIVATE retinacast_test_files)
  target_compile_options(retinacast_fuzz_entry PRIVATE -O0)
endif()
