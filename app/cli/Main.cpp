#include "cli/CommandLine.h"

namespace retinacast {

// Each is defined in the file of its command.

} // namespace retinacast

int main(int argc, char** argv) {
    using namespace retinacast;
    CommandLine commands;
    return commands.run(argc, argv);
}
