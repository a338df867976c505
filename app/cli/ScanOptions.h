#pragma once

#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "workflow/Analysis.h"
#include "workflow/Models.h"

namespace retinacast {

/// SCAN, how to read it, and where its lines come from.
class ScanOptions {
public:
    void describe(Options& options);

    ReadOptions reading() const { return m_reading.values(); }
    Models models(std::vector<std::filesystem::path> ensembleFiles = {},
                  std::optional<std::filesystem::path> fafFile = {}) const;

    /// The scan, with the lines of --layers if they were given.
    Analysis open(const Progress& progress) const;

private:
    std::filesystem::path m_scan;
    std::optional<std::filesystem::path> m_layers;
    std::optional<std::filesystem::path> m_layerModel;
    ReadingOptions m_reading;
    DeviceOption m_device;
};

} // namespace retinacast
