retinacast_module(tasks
  SOURCES Analyse.cpp Approve.cpp Export.cpp Import.cpp ImportRecords.cpp ImportTable.cpp Proposals.cpp Refit.cpp
          Reports.cpp Train.cpp Fetch.cpp Send.cpp
  PUBLIC retinacast_cohort retinacast_export retinacast_pacs)
