retinacast_module(layers
  SOURCES
    BScanFrame.cpp
    BoundaryModel.cpp
    BoundaryNetwork.cpp
    Doubt.cpp
    Fovea.cpp
    GivenLayers.cpp
    LayerTraining.cpp
    Neighbours.cpp
    Segmenter.cpp
    ShortestPath.cpp
    TracedBScan.cpp
    Tracing.cpp
    TrainingExamples.cpp
    Verdicts.cpp
  PUBLIC retinacast_eye retinacast_learning
  PRIVATE retinacast_simulation torch nlohmann_json::nlohmann_json)
retinacast_vectorise(retinacast_layers)
