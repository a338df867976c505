add_library(retinacast_faf_trials STATIC Trials.cpp)
target_link_libraries(retinacast_faf_trials PUBLIC retinacast_registration retinacast_simulation)

add_executable(faf-evaluation Evaluation.cpp)
target_link_libraries(faf-evaluation PRIVATE retinacast_faf_trials)

retinacast_tests(registration
  SOURCES DiscSideTests.cpp RegistrationTests.cpp WarpTests.cpp
  LINK retinacast_faf_trials retinacast_formats)
