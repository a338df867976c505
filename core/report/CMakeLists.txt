retinacast_module(report
  SOURCES
    Drawing.cpp EyePages.cpp Figures.cpp FirstPage.cpp Flow.cpp HistoryFigures.cpp Overlays.cpp Page.cpp PageParts.cpp PatientReport.cpp ScanReport.cpp StudyReport.cpp TrendChart.cpp TrendTables.cpp
  PUBLIC retinacast_wording)
