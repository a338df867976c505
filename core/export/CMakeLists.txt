find_package(DCMTK CONFIG REQUIRED)

retinacast_module(export
  SOURCES
    Arrays.cpp CsvFile.cpp DicomLines.cpp DicomReport.cpp DicomTomogram.cpp DicomWriter.cpp Publication.cpp
    RecordCells.cpp ResultFiles.cpp ResultJson.cpp Tables.cpp
  PUBLIC retinacast_report
  PRIVATE DCMTK::dcmdata nlohmann_json::nlohmann_json)
