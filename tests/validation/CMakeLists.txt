retinacast_tests(validation
  SOURCES LineErrors.cpp RealAtrophyTests.cpp RealFafTests.cpp RealForecastTests.cpp RealLayerTests.cpp RealScans.cpp SimulatedFafTests.cpp
          SimulatedLayerTests.cpp
  LINK retinacast_workflow retinacast_simulation)
set_tests_properties(validation PROPERTIES COST 900) # it starts early, since it takes long
