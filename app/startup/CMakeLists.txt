add_library(retinacast_startup STATIC Startup.cpp)
target_include_directories(retinacast_startup PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(retinacast_startup PRIVATE retinacast_workflow Qt6::Core)
retinacast_strict(retinacast_startup)
