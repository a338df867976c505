find_package(Boost CONFIG REQUIRED)

retinacast_module(cohort
  SOURCES
    ApprovedEyes.cpp ArchiveCohort.cpp Cohort.cpp CohortExamples.cpp ExamplePrognosis.cpp ExampleSource.cpp
    FollowUps.cpp GradedPictures.cpp
    Eligibility.cpp EyeColumns.cpp EyeExport.cpp EyeFigures.cpp EyeTable.cpp PairCount.cpp SampleSize.cpp
  PUBLIC retinacast_export
  PRIVATE Boost::headers nlohmann_json::nlohmann_json)
