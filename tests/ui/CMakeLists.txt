retinacast_tests(ui OWN_MAIN
  SOURCES
    Main.cpp
    ImageViewTests.cpp
  LINK retinacast_views Qt6::Test)
