find_package(VTK REQUIRED COMPONENTS GUISupportQt RenderingCore RenderingOpenGL2)

# The picture view, which knows nothing of eyes or analyses.
add_library(retinacast_views STATIC
  views/ImageView.cpp
  views/Painting.cpp
  views/Pictures.cpp
  views/VtkCanvas.cpp
)
target_include_directories(retinacast_views PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(retinacast_views
  PUBLIC retinacast_eye Qt6::Widgets
  PRIVATE VTK::GUISupportQt VTK::RenderingCore VTK::RenderingOpenGL2)
set_target_properties(retinacast_views PROPERTIES AUTOMOC ON)
retinacast_strict(retinacast_views)
