add_executable(retinacast-train CheckedEyes.cpp DeviceTimes.cpp Main.cpp OutputCheck.cpp TrainingCheck.cpp)
target_link_libraries(retinacast-train PRIVATE
  retinacast_faf retinacast_forecast retinacast_layers retinacast_simulation torch)
target_compile_definitions(retinacast-train PRIVATE RETINACAST_MODELS="${PROJECT_SOURCE_DIR}/resources/models")
retinacast_strict(retinacast-train)
