#include "cli/CommandLine.h"
#include "cli/Terminal.h"
#include "learning/Device.h"
#include "startup/Startup.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace retinacast {

// Each is defined in the file of its command.
void addInfoCommand(CommandLine& commands);
void addConvertCommand(CommandLine& commands);
void addSegmentCommand(CommandLine& commands);
void addSimulateCommand(CommandLine& commands);
void addTrainNetworkCommands(CommandLine& commands);
void addFeaturesCommand(CommandLine& commands);
void addRegisterCommand(CommandLine& commands);
void addGradeCommand(CommandLine& commands);
void addAnalyzeCommand(CommandLine& commands);
void addImportCommand(CommandLine& commands);
void addPacsCommand(CommandLine& commands);
void addListCommands(CommandLine& commands);
void addFilingCommands(CommandLine& commands);
void addRecordCommands(CommandLine& commands);
void addBatchCommand(CommandLine& commands);
void addUpkeepCommands(CommandLine& commands);
void addPopulationCommand(CommandLine& commands);
void addCohortCommands(CommandLine& commands);
void addReportCommand(CommandLine& commands);
void addExportCommand(CommandLine& commands);
void addTrainCommand(CommandLine& commands);
void addEvaluateCommand(CommandLine& commands);
void addStudyCommand(CommandLine& commands);
void addTrialCommands(CommandLine& commands);
void addDeviceCommand(CommandLine& commands);

namespace {

int runCommand(int argc, char** argv) try {
    prepareLibraries();
    const GpuListener gpuListener([](const Message& notice) { warn(notice); });
    CommandLine commands;
    addInfoCommand(commands);
    addConvertCommand(commands);
    addSegmentCommand(commands);
    addSimulateCommand(commands);
    addTrainNetworkCommands(commands);
    addFeaturesCommand(commands);
    addRegisterCommand(commands);
    addGradeCommand(commands);
    addAnalyzeCommand(commands);
    addImportCommand(commands);
    addPacsCommand(commands);
    addListCommands(commands);
    addFilingCommands(commands);
    addRecordCommands(commands);
    addBatchCommand(commands);
    addUpkeepCommands(commands);
    addPopulationCommand(commands);
    addCohortCommands(commands);
    addReportCommand(commands);
    addExportCommand(commands);
    addTrainCommand(commands);
    addEvaluateCommand(commands);
    addStudyCommand(commands);
    addTrialCommands(commands);
    addDeviceCommand(commands);
    return commands.run(argc, argv);
} catch (const std::exception& error) { // in setting up; `run` reports its own
    std::cerr << "retinacast-cli: " << error.what() << '\n';
    return 1;
}

} // namespace
} // namespace retinacast

int main(int argc, char** argv) {
    int status = retinacast::runCommand(argc, argv);
    if (std::fflush(nullptr) != 0 || std::ferror(stdout) != 0) {
        std::cerr << "retinacast-cli: The output could not be written in full.\n";
        status = std::max(status, 1);
    }
    std::quick_exit(status); // LibTorch would take a tenth of a short command to unregister its operators
}
