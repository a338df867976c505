retinacast_module(simulation
  SOURCES
    Atrophy.cpp
    ChoroidPainting.cpp
    FindingPainting.cpp
    Noise.cpp
    RetinaColumn.cpp
    RetinaPainting.cpp
    Scanner.cpp
    Section.cpp
    SimulatedBScan.cpp
    SimulatedEye.cpp
    SimulatedFundus.cpp
    SimulatedVisit.cpp
    TrainingBScan.cpp
    VesselTree.cpp
  PUBLIC retinacast_eye)
