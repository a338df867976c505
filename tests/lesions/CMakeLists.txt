retinacast_tests(lesions
  SOURCES FafReadingTests.cpp FafRegionTests.cpp FafTests.cpp ThicknessTests.cpp
  LINK retinacast_lesions retinacast_simulation)
