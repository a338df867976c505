retinacast_module(faf
  SOURCES FafExamples.cpp FafInput.cpp FafModel.cpp FafNetwork.cpp FafTraining.cpp
  PUBLIC retinacast_eye retinacast_learning
  PRIVATE retinacast_simulation torch nlohmann_json::nlohmann_json)
