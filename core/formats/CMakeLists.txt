find_package(ITK REQUIRED COMPONENTS ITKNrrdIO ITKNIFTI)
find_package(ZLIB REQUIRED)

retinacast_module(formats
  SOURCES
    Arrangement.cpp ArrayFile.cpp Bytes.cpp Heidelberg.cpp Listing.cpp NrrdReader.cpp NrrdWriter.cpp Pictures.cpp
    PictureStacks.cpp Reading.cpp StoredScan.cpp Table.cpp TableValues.cpp Tags.cpp Values.cpp Vol.cpp VolWriter.cpp
  PUBLIC retinacast_eye
  PRIVATE Qt6::Gui ITKNrrdIO ZLIB::ZLIB)
target_include_directories(retinacast_formats SYSTEM PRIVATE ${ITK_INCLUDE_DIRS})
