find_package(VTK REQUIRED COMPONENTS FiltersCore GUISupportQt RenderingCore RenderingOpenGL2 RenderingVolumeOpenGL2)
find_package(Qt6 REQUIRED COMPONENTS Svg)

# Only the canvases include VTK. Their own target keeps VTK's flags away from the others.
add_library(retinacast_canvas STATIC views/VtkCanvas.cpp volume/VtkSceneCanvas.cpp)
target_include_directories(retinacast_canvas PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(retinacast_canvas
  PUBLIC retinacast_eye Qt6::Widgets
  PRIVATE VTK::FiltersCore VTK::GUISupportQt VTK::RenderingCore VTK::RenderingOpenGL2 VTK::RenderingVolumeOpenGL2)
retinacast_strict(retinacast_canvas)

add_library(retinacast_ui STATIC
  import/Example.cpp
  import/IdentityDialog.cpp
  import/ImportDialog.cpp
  import/Importer.cpp
  import/Intake.cpp
  import/IntakeDialog.cpp
  import/SeriesForm.cpp
  import/SeriesTree.cpp
  models/Approver.cpp
  models/FafEditor.cpp
  models/HistoryLoader.cpp
  models/Jobs.cpp
  models/LandmarkEditor.cpp
  models/LineEditor.cpp
  models/Navigator.cpp
  models/Sentences.cpp
  models/Session.cpp
  models/TrainingRun.cpp
  models/VisitSaver.cpp
  panels/Controls.cpp
  panels/CorrectionBar.cpp
  panels/Flow.cpp
  panels/ExportDialog.cpp
  panels/EyeTrend.cpp
  panels/ForecastPanel.cpp
  panels/HindsightPanel.cpp
  panels/GradingBar.cpp
  panels/HistoryPage.cpp
  panels/Icons.cpp
  panels/LandmarkPanel.cpp
  panels/LesionPanel.cpp
  panels/LossCurve.cpp
  panels/MapChooser.cpp
  panels/MemberStrip.cpp
  panels/ReportPreview.cpp
  panels/ReviewPanel.cpp
  panels/VisitComparison.cpp
  panels/TrainingForm.cpp
  patients/FormDialog.cpp
  patients/Pages.cpp
  patients/PatientChooser.cpp
  patients/PatientPage.cpp
  patients/RecordDialogs.cpp
  patients/RecordText.cpp
  patients/TextTable.cpp
  shell/Actions.cpp
  shell/ArchiveMenu.cpp
  shell/Arguments.cpp
  shell/Bars.cpp
  shell/Exporter.cpp
  shell/FileDialogs.cpp
  shell/Header.cpp
  shell/Help.cpp
  shell/Home.cpp
  shell/LanguageMenu.cpp
  shell/MainWindow.cpp
  shell/ModelDialog.cpp
  shell/StepStack.cpp
  shell/Theme.cpp
  shell/TrainingDialog.cpp
  shell/UnsavedWork.cpp
  shell/ViewMenu.cpp
  shell/VisitMenu.cpp
  steps/FeaturesStep.cpp
  steps/ForecastStep.cpp
  steps/LayersStep.cpp
  steps/LesionStep.cpp
  steps/ProgressionStep.cpp
  steps/RegistrationStep.cpp
  steps/ReportStep.cpp
  steps/Step.h
  tools/Calipers.cpp
  tools/GradingTools.cpp
  tools/LineTools.cpp
  views/AbstractView.cpp
  views/BScanView.cpp
  views/CaptionPainter.cpp
  views/CheckingMaps.cpp
  views/Contrast.cpp
  views/EnFaceView.cpp
  views/EtdrsGrid.cpp
  views/FafOverlays.cpp
  views/FitCheck.cpp
  views/FundusView.cpp
  views/ImageView.cpp
  views/ImageViewInput.cpp
  views/LandmarkView.cpp
  views/Maximiser.cpp
  views/Painting.cpp
  views/Pictures.cpp
  views/SessionView.cpp
  volume/Drapes.cpp
  volume/RetinaScene.cpp
  volume/VolumePanel.cpp
  volume/VolumeView.cpp
)
target_link_libraries(retinacast_ui PUBLIC
  retinacast_canvas
  retinacast_corrections
  retinacast_export
  retinacast_formats
  retinacast_simulation
  Qt6::PrintSupport
)
target_link_libraries(retinacast_ui PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(retinacast_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
set_target_properties(retinacast_ui PROPERTIES AUTOMOC ON)
retinacast_strict(retinacast_ui)
