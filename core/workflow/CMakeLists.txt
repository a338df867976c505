retinacast_module(workflow
  SOURCES Analysis.cpp AnalysisViews.cpp ArchiveCohort.cpp Cohort.cpp CohortExamples.cpp ExampleSource.cpp
          EyeContext.cpp FafAnalysis.cpp FafLesion.cpp GradedPictures.cpp FafResults.cpp FollowUps.cpp ForecastRate.cpp Headline.cpp History.cpp LayerFile.cpp
          Models.cpp ResultFiles.cpp ResultJson.cpp StoredParts.cpp StoredVisit.cpp
  PUBLIC retinacast_archive retinacast_faf retinacast_forecast retinacast_layers retinacast_progression retinacast_formats
  PRIVATE Qt6::Core nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
