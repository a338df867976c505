retinacast_module(report
  SOURCES
    Drawing.cpp EyePages.cpp FafWording.cpp Figures.cpp FirstPage.cpp Flow.cpp ForecastWording.cpp HistoryFigures.cpp
    Notes.cpp Overlays.cpp Page.cpp PatientReport.cpp Report.cpp StudyReport.cpp TrendChart.cpp TrendTables.cpp
    TrendWording.cpp Wording.cpp
  PUBLIC retinacast_workflow Qt6::Gui)
set_source_files_properties(PatientReport.cpp Report.cpp PROPERTIES
  COMPILE_DEFINITIONS RETINACAST_VERSION="${PROJECT_VERSION}")
