retinacast_module(tasks
  SOURCES Analyse.cpp Approve.cpp CohortFigures.cpp Export.cpp Fetch.cpp Import.cpp ImportRecords.cpp ImportTable.cpp
          Proposals.cpp Refit.cpp Reports.cpp Send.cpp Survey.cpp Train.cpp
  PUBLIC retinacast_cohort retinacast_export retinacast_pacs)
