retinacast_tests(lesions
  SOURCES FafReadingTests.cpp FafTests.cpp ThicknessTests.cpp
  LINK retinacast_lesions retinacast_simulation)
