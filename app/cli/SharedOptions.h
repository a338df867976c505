#pragma once

#include "cli/CommandLine.h"
#include "learning/Device.h"
#include "lesions/DarknessThresholds.h"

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

/// --faf-model FILE
inline void addFafModelFile(Options& options, std::optional<std::filesystem::path>& file) {
    options.add("--faf-model", file, "A FAF model in place of the bundled one").shownAs("FILE");
}

/// --faf-thresholds DDAF,QDAF
class ThresholdsOption {
public:
    void describe(Options& options, const std::string& help = "The least darkness of a whole region of DDAF and of "
                                                              "QDAF, in percent; off unless given") {
        options.add("--faf-thresholds", m_percent, help).list(2).within(0, 100).shownAs("DDAF,QDAF");
    }

    /// Nothing unless it was given. Throws UsageError.
    std::optional<DarknessThresholds> value() const {
        if (m_percent.empty()) {
            return std::nullopt;
        }
        if (m_percent.size() != 2 || m_percent[0] < m_percent[1] || (m_percent[0] > 0 && m_percent[0] <= 1)) {
            throw UsageError("--faf-thresholds: give DDAF's and then QDAF's lower one, in percent");
        }
        return DarknessThresholds{m_percent[0] / 100, m_percent[1] / 100};
    }

private:
    std::vector<double> m_percent;
};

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
