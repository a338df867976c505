find_package(DCMTK CONFIG REQUIRED)

# dcmsr by its file, since its target would also link libxml2, whose development files the environment lacks.
retinacast_module(export
  SOURCES
    Arrays.cpp CsvFile.cpp DicomLines.cpp DicomReport.cpp DicomTomogram.cpp DicomWriter.cpp Publication.cpp
    RecordCells.cpp ResultFiles.cpp ResultJson.cpp Tables.cpp DicomMeasurements.cpp
  PUBLIC retinacast_report
  PRIVATE DCMTK::dcmdata $<TARGET_FILE:DCMTK::dcmsr> nlohmann_json::nlohmann_json)
