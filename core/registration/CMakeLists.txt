find_package(ITK REQUIRED COMPONENTS ITKConnectedComponents ITKDistanceMap ITKSmoothing)

retinacast_module(registration
  SOURCES DiscSide.cpp Filters.cpp Junctions.cpp Landmarks.cpp Margins.cpp Matching.cpp Picture.cpp Refinement.cpp
          Registration.cpp RegistrationFiles.cpp Search.cpp Shadows.cpp Target.cpp Vessels.cpp
  PUBLIC retinacast_eye
  PRIVATE retinacast_formats nlohmann_json::nlohmann_json ${ITK_LIBRARIES})
target_include_directories(retinacast_registration SYSTEM PRIVATE ${ITK_INCLUDE_DIRS})
retinacast_vectorise(retinacast_registration)
