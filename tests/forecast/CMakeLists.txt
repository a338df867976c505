retinacast_tests(forecast
  SOURCES EnsembleTests.cpp ForecastTests.cpp TrainingTests.cpp
  LINK retinacast_forecast torch)
target_compile_definitions(forecast-tests PRIVATE RETINACAST_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")
