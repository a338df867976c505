retinacast_module(report
  SOURCES
    Bullseye.cpp Closeup.cpp Drawing.cpp EyePages.cpp Figures.cpp Flow.cpp HistoryFigures.cpp Overlays.cpp Page.cpp PageParts.cpp PatientReport.cpp ScanReport.cpp Sheet.cpp SheetWords.cpp StudyReport.cpp TrendChart.cpp TrendTables.cpp
  PUBLIC retinacast_wording)
