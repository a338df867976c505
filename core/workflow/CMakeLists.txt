retinacast_module(workflow
  SOURCES
    EyeMatches.cpp PreviousVisit.cpp
    Analysis.cpp AnalysisViews.cpp Derived.cpp EyeContext.cpp FafAnalysis.cpp FafLesion.cpp FafResults.cpp ForecastRate.cpp
    Headline.cpp History.cpp LayerFile.cpp Models.cpp Settlement.cpp Stages.cpp StoredVisit.cpp VisitSummary.cpp
    Belonging.cpp Checks.cpp MeasuredVisit.cpp
  PUBLIC retinacast_archive retinacast_faf retinacast_forecast retinacast_layers retinacast_progression
  PRIVATE Qt6::Core nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
