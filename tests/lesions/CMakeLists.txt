retinacast_tests(lesions
  SOURCES FafReadingTests.cpp FafTests.cpp
  LINK retinacast_lesions retinacast_simulation)
