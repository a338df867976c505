#include "cli/CommandLine.h"

namespace retinacast {

// Each is defined in the file of its command.
void addInfoCommand(CommandLine& commands);
void addConvertCommand(CommandLine& commands);
void addSimulateCommand(CommandLine& commands);

} // namespace retinacast

int main(int argc, char** argv) {
    using namespace retinacast;
    CommandLine commands;
    addInfoCommand(commands);
    addConvertCommand(commands);
    addSimulateCommand(commands);
    return commands.run(argc, argv);
}
