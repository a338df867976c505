retinacast_module(wording
  SOURCES
    FafWording.cpp ForecastWording.cpp Language.cpp LeadingFigures.cpp MessageWording.cpp Notes.cpp PrognosisWording.cpp RecordWording.cpp TrendWording.cpp Wording.cpp
  PUBLIC retinacast_workflow Qt6::Gui)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(retinacast_wording translations
  PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
