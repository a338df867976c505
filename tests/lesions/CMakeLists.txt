retinacast_tests(lesions
  SOURCES EtdrsTests.cpp FafReadingTests.cpp FafRegionTests.cpp FafTests.cpp ThicknessTests.cpp
  LINK retinacast_lesions retinacast_simulation)
