retinacast_tests(learning SOURCES LearningTests.cpp TrainingLoopTests.cpp LINK retinacast_test_gpu torch)
