retinacast_tests(lesions
  SOURCES FafTests.cpp
  LINK retinacast_lesions retinacast_formats retinacast_simulation)
