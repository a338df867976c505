find_package(VTK REQUIRED COMPONENTS FiltersCore GUISupportQt RenderingCore RenderingOpenGL2 RenderingVolumeOpenGL2)
find_package(Qt6 REQUIRED COMPONENTS Svg)

# Only the canvases include VTK. Their own target keeps VTK's flags away from the others.
set(canvases views/VtkCanvas.cpp views/VtkSceneCanvas.cpp)
add_library(retinacast_canvas STATIC ${canvases})
target_include_directories(retinacast_canvas PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(retinacast_canvas
  PUBLIC retinacast_eye Qt6::Widgets
  PRIVATE VTK::FiltersCore VTK::GUISupportQt VTK::RenderingCore VTK::RenderingOpenGL2 VTK::RenderingVolumeOpenGL2)
retinacast_strict(retinacast_canvas)

# A folder may include only those before it; ./dev lint checks that.
set(below retinacast_canvas retinacast_corrections retinacast_simulation retinacast_tasks retinacast_trial
          Qt6::PrintSupport Qt6::Svg)
foreach(folder kit state views steps layers features registration lesion forecast
               progression pacs report import patients cohort training trial shell)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
  list(REMOVE_ITEM sources ${canvases})
  add_library(retinacast_ui_${folder} STATIC ${sources})
  target_link_libraries(retinacast_ui_${folder} PUBLIC ${below})
  set_target_properties(retinacast_ui_${folder} PROPERTIES AUTOMOC ON)
  # Or clang-tidy would check moc's code with the batch.
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/retinacast_ui_${folder}_autogen/mocs_compilation.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  retinacast_strict(retinacast_ui_${folder})
  set(below retinacast_ui_${folder})
endforeach()
add_library(retinacast_ui ALIAS retinacast_ui_shell)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(retinacast_ui_kit icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
