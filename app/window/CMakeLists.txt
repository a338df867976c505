add_executable(retinacast WIN32 Main.cpp)
target_link_libraries(retinacast PRIVATE retinacast_startup retinacast_ui)
qt_add_resources(retinacast application_icon
  PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/retinacast.svg)
retinacast_strict(retinacast)
