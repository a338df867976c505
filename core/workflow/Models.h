#pragma once

#include "faf/FafModel.h"
#include "forecast/Forecaster.h"
#include "layers/Segmenter.h"

namespace retinacast {

/// ../share/retinacast/models, seen from the running program's folder.
std::filesystem::path bundledModelsFolder();

/// The networks that an analysis runs. Each is loaded when first needed, and then kept; loading throws InputError.
/// Cheap to copy, and safe to use from several threads.
class Models {
public:
    /// `ensembleFiles` replace all the bundled ensembles, `layerFile` the bundled layer model, and `fafFile` the
    /// bundled FAF model.
    explicit Models(Device device = Device::Automatic, std::vector<std::filesystem::path> ensembleFiles = {},
                    std::optional<std::filesystem::path> layerFile = {},
                    std::optional<std::filesystem::path> fafFile = {});

    /// The SHA-256 of one of their files, which is read once.
    const std::string& hashOf(const std::filesystem::path& file) const;

    std::filesystem::path layerFile() const;
    const std::string& layerHash() const { return hashOf(layerFile()); }
    const Segmenter& segmenter() const;

    std::filesystem::path fafFile() const;
    const std::string& fafHash() const { return hashOf(fafFile()); }
    const FafModel& fafModel() const;

    /// Those given, or else the bundled ones. Loads nothing.
    std::vector<std::filesystem::path> ensembleFiles() const;

    /// One per horizon, earliest first. Where a horizon has a model with the lesion member and one without,
    /// `hasLesion` chooses between them.
    std::vector<Forecaster> forecasters(bool hasLesion = false) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace retinacast
