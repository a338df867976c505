find_package(CLI11 REQUIRED)

# What the commands share.
add_library(retinacast_cli STATIC CommandLine.cpp ReadingOptions.cpp Terminal.cpp)
target_include_directories(retinacast_cli PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(retinacast_cli PUBLIC retinacast_eye PRIVATE retinacast_archive CLI11::CLI11)
set_source_files_properties(CommandLine.cpp PROPERTIES
  COMPILE_OPTIONS -O0) # a third of the compile time
retinacast_strict(retinacast_cli)

add_executable(retinacast-cli
  AnalyzeCommand.cpp
  ArchiveOptions.cpp
  BatchCommand.cpp
  CohortCommands.cpp
  CohortOptions.cpp
  ConvertCommand.cpp
  DeviceCommand.cpp
  EvaluateCommand.cpp
  ExportCommand.cpp
  FeaturesCommand.cpp
  FilingCommands.cpp
  GradeCommand.cpp
  ImportCommand.cpp
  ImportLines.cpp
  InfoCommand.cpp
  ListCommands.cpp
  Main.cpp
  PacsCommand.cpp
  PatientOptions.cpp
  PopulationCommand.cpp
  RecordCommands.cpp
  RegisterCommand.cpp
  ReportCommand.cpp
  ScanOptions.cpp
  SegmentCommand.cpp
  SimulateCommand.cpp
  StudyCommand.cpp
  TrainCommand.cpp
  TrainNetworkCommands.cpp
  TrialCommands.cpp
  UpkeepCommands.cpp
)
target_link_libraries(retinacast-cli PRIVATE
  retinacast_startup
  retinacast_cli
  retinacast_simulation
  retinacast_tasks
  retinacast_trial
  nlohmann_json::nlohmann_json
)
retinacast_strict(retinacast-cli)
