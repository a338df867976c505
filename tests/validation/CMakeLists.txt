retinacast_tests(validation
  SOURCES LineErrors.cpp RealLayerTests.cpp SimulatedLayerTests.cpp
  LINK retinacast_layers retinacast_formats retinacast_simulation)
