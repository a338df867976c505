retinacast_tests(learning SOURCES LearningTests.cpp LINK retinacast_learning torch)
