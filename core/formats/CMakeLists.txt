find_package(DCMTK CONFIG REQUIRED)
find_package(ITK REQUIRED COMPONENTS ITKNrrdIO ITKNIFTI)
find_package(libzip CONFIG REQUIRED)
find_package(OpenJPEG CONFIG REQUIRED)
find_package(TIFF REQUIRED)
find_package(ZLIB REQUIRED)

retinacast_module(formats
  SOURCES
    Arrangement.cpp ArrayFile.cpp Bytes.cpp Cirrus.cpp Dicom.cpp DicomFile.cpp DicomHeightMap.cpp DicomObject.cpp
    DicomPixels.cpp E2e.cpp E2eFacts.cpp E2eImages.cpp E2eRecords.cpp Heidelberg.cpp HeidelbergXml.cpp Listing.cpp
    Nifti.cpp NrrdReader.cpp NrrdWriter.cpp Pictures.cpp PictureStacks.cpp Reading.cpp Samples.cpp StoredScan.cpp
    Spacing.cpp Table.cpp TableValues.cpp Tags.cpp Topcon.cpp Values.cpp Vol.cpp VolWriter.cpp XmlTree.cpp
    DicomDisc.cpp DicomGrey.cpp DicomKinds.cpp DicomLayout.cpp LossyFiles.cpp ScanOrder.cpp ScanParts.cpp
    DrawnLines.cpp FileFormats.cpp NameDates.cpp NameHints.cpp PictureGrey.cpp PictureLayout.cpp PictureLook.cpp
    PictureScans.cpp Zip.cpp PictureFile.cpp ScanPlan.cpp
  PUBLIC retinacast_eye
  PRIVATE Qt6::Gui DCMTK::dcmjpeg DCMTK::dcmjpls ITKNrrdIO ITKniftiio libzip::zip openjp2 TIFF::TIFF ZLIB::ZLIB)
# In this order, since ITK's folder has an old openjpeg.h of its own.
target_include_directories(retinacast_formats SYSTEM PRIVATE ${OPENJPEG_INCLUDE_DIRS} ${ITK_INCLUDE_DIRS})
set_source_files_properties(Heidelberg.cpp PROPERTIES COMPILE_OPTIONS -O3) # to convert many pixels at once
