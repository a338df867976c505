retinacast_module(report
  SOURCES
    Drawing.cpp EyePages.cpp FafWording.cpp Figures.cpp FirstPage.cpp Flow.cpp ForecastWording.cpp HistoryFigures.cpp
    Language.cpp MessageWording.cpp Notes.cpp Overlays.cpp Page.cpp PatientReport.cpp Report.cpp StudyReport.cpp
    TrendChart.cpp TrendTables.cpp TrendWording.cpp Wording.cpp
  PUBLIC retinacast_workflow Qt6::Gui)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(retinacast_report translations
  PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
