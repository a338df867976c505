retinacast_tests(eye SOURCES EyeTests.cpp LINK retinacast_eye)
