retinacast_module(cohort
  SOURCES
    ApprovedEyes.cpp ArchiveCohort.cpp Cohort.cpp CohortExamples.cpp ExamplePrognosis.cpp ExampleSource.cpp
    FollowUps.cpp GradedPictures.cpp
  PUBLIC retinacast_workflow
  PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
