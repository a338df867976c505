retinacast_tests(validation
  SOURCES LineErrors.cpp RealForecastTests.cpp RealLayerTests.cpp RealScans.cpp SimulatedLayerTests.cpp
  LINK retinacast_workflow retinacast_simulation)
