find_package(VTK REQUIRED COMPONENTS GUISupportQt RenderingCore RenderingOpenGL2)

# Only one file includes VTK. Its own target keeps VTK's flags away from the others.
add_library(retinacast_canvas STATIC views/VtkCanvas.cpp)
target_include_directories(retinacast_canvas PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(retinacast_canvas
  PUBLIC retinacast_eye Qt6::Widgets
  PRIVATE VTK::GUISupportQt VTK::RenderingCore VTK::RenderingOpenGL2)
retinacast_strict(retinacast_canvas)

add_library(retinacast_ui STATIC
  import/Example.cpp
  import/ImportDialog.cpp
  import/Importer.cpp
  import/SeriesForm.cpp
  import/SeriesTree.cpp
  models/FafEditor.cpp
  models/Jobs.cpp
  models/LandmarkEditor.cpp
  models/LineEditor.cpp
  models/Sentences.cpp
  models/Session.cpp
  models/TrainingRun.cpp
  panels/Controls.cpp
  panels/CorrectionBar.cpp
  panels/ForecastPanel.cpp
  panels/GradingBar.cpp
  panels/LandmarkPanel.cpp
  panels/LesionPanel.cpp
  panels/LossCurve.cpp
  panels/MapChooser.cpp
  panels/MemberStrip.cpp
  panels/ReviewPanel.cpp
  shell/Arguments.cpp
  shell/Bars.cpp
  shell/Exporter.cpp
  shell/ExporterFaf.cpp
  shell/FileDialogs.cpp
  shell/Help.cpp
  shell/MainWindow.cpp
  shell/ModelDialog.cpp
  shell/StepStack.cpp
  shell/Theme.cpp
  shell/TrainingDialog.cpp
  steps/FeaturesStep.cpp
  steps/ForecastStep.cpp
  steps/LayersStep.cpp
  steps/LesionStep.cpp
  steps/RegistrationStep.cpp
  steps/Step.h
  tools/GradingTools.cpp
  tools/LineTools.cpp
  views/BScanView.cpp
  views/EnFaceView.cpp
  views/FafOverlays.cpp
  views/FitCheck.cpp
  views/FundusView.cpp
  views/ImageView.cpp
  views/LandmarkView.cpp
  views/Painting.cpp
  views/Pictures.cpp
  views/SessionView.cpp
)
target_link_libraries(retinacast_ui PUBLIC
  retinacast_canvas
  retinacast_corrections
  retinacast_formats
  retinacast_report
  retinacast_simulation
)
set_target_properties(retinacast_ui PROPERTIES AUTOMOC ON)
retinacast_strict(retinacast_ui)
