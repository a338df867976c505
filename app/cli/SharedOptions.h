#pragma once

#include "cli/CommandLine.h"
#include "learning/Device.h"

namespace retinacast {

/// --out DIR
inline void addOutFolder(Options& options, std::filesystem::path& folder) {
    options.add("--out", folder, "The folder for the results").required().shownAs("DIR");
}

/// --device, for every command that runs a network.
class DeviceOption {
public:
    void describe(Options& options) {
        options.add("--device", m_name, "Where the networks run").oneOf({"auto", "cpu", "cuda"});
    }

    Device device() const {
        if (m_name == "auto") {
            return Device::Automatic;
        }
        return m_name == "cpu" ? Device::Cpu : Device::Cuda;
    }

private:
    std::string m_name = "auto";
};

} // namespace retinacast
