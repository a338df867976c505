retinacast_module(report
  SOURCES ForecastWording.cpp Drawing.cpp FafWording.cpp Figures.cpp Notes.cpp Page.cpp Report.cpp StudyReport.cpp Wording.cpp
  PUBLIC retinacast_workflow Qt6::Gui)
set_source_files_properties(Report.cpp PROPERTIES COMPILE_DEFINITIONS RETINACAST_VERSION="${PROJECT_VERSION}")
