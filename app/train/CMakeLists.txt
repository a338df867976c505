add_executable(retinacast-train DeviceCheck.cpp Main.cpp)
target_link_libraries(retinacast-train PRIVATE retinacast_forecast retinacast_simulation)
retinacast_strict(retinacast-train)
