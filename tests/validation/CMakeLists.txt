retinacast_tests(validation
  SOURCES LineErrors.cpp RealFafTests.cpp RealForecastTests.cpp RealLayerTests.cpp RealScans.cpp SimulatedFafTests.cpp
          SimulatedLayerTests.cpp
  LINK retinacast_workflow retinacast_simulation)
