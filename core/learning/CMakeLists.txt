retinacast_module(learning
  SOURCES BatchesAhead.cpp Checkpoint.cpp ConvolutionBlock.cpp Hardware.cpp KeptMemory.cpp ModelFile.cpp Optimizer.cpp
          TiledConvolution.cpp TrainingLoop.cpp UNet.cpp UNetTraining.cpp
  PUBLIC retinacast_eye
  PRIVATE torch nlohmann_json::nlohmann_json)
