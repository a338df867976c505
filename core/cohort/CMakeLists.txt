retinacast_module(cohort
  SOURCES
    ArchiveCohort.cpp Cohort.cpp CohortExamples.cpp ExampleSource.cpp FollowUps.cpp GradedPictures.cpp
  PUBLIC retinacast_workflow
  PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
