#pragma once

#include "cli/CommandLine.h"
#include "learning/Device.h"

namespace retinacast {

/// --out DIR
inline void addOutFolder(Options& options, std::filesystem::path& folder) {
    options.add("--out", folder, "The folder for the results").required().shownAs("DIR");
}

/// --model FILE ...
inline void addEnsembleFiles(Options& options, std::vector<std::filesystem::path>& files) {
    options.add("--model", files, "An ensemble; those given replace all the bundled ones").shownAs("FILE ...");
}

/// --layer-model FILE
inline void addLayerFile(Options& options, std::optional<std::filesystem::path>& file) {
    options.add("--layer-model", file, "A layer model in place of the bundled one").shownAs("FILE");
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
