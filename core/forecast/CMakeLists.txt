retinacast_module(forecast
  SOURCES Batches.cpp Ensemble.cpp Evaluation.cpp EvaluationText.cpp Example.cpp ExampleFile.cpp Forecast.cpp
          Forecaster.cpp FramedMaps.cpp Hindsight.cpp Job.cpp Losses.cpp MemberPass.cpp ModelCard.cpp NetworkFrame.cpp
          Recipe.cpp Shapes.cpp Statistics.cpp Study.cpp Suitability.cpp Training.cpp WinogradConvolution.cpp
          Coalitions.cpp PredictedGrowth.cpp
  PUBLIC retinacast_features retinacast_learning
  PRIVATE torch nlohmann_json::nlohmann_json)
