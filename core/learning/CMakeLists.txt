retinacast_module(learning
  SOURCES ConvolutionBlock.cpp Hardware.cpp KeptMemory.cpp ModelFile.cpp Muon.cpp TrainingLoop.cpp UNet.cpp
          UNetTraining.cpp
  PUBLIC retinacast_eye
  PRIVATE torch nlohmann_json::nlohmann_json)
