#include "cli/SharedOptions.h"

#include <iostream>

namespace retinacast {
namespace {

class DeviceCommand {
public:
    void describe(Options& options) { m_device.describe(options); }

    void run() const {
        const std::string name = nameOf(m_device.device());
        std::cout << "The networks run on the " << name << ".\n";
    }

private:
    DeviceOption m_device;
};

} // namespace

void addDeviceCommand(CommandLine& commands) {
    commands.add<DeviceCommand>("device", "Try the GPU, and say where the networks run");
}

} // namespace retinacast
