add_executable(retinacast WIN32 Main.cpp)
target_link_libraries(retinacast PRIVATE retinacast_ui)
target_compile_definitions(retinacast PRIVATE RETINACAST_VERSION="${PROJECT_VERSION}")
retinacast_strict(retinacast)
