#pragma once

#include "eye/Progress.h"
#include "eye/Scan.h"
#include "learning/Device.h"

namespace retinacast {

/// A site's own scan with lines that a person has checked. Missing lines teach nothing.
struct CorrectedScan {
    Scan scan;
    Segmentation segmentation;
};

struct LayerRecipe {
    std::uint64_t seed = 1;
    int steps = 0;
    double learningRate = 0;
    std::filesystem::path startFrom; ///< a layer model to fine-tune; empty to start from nothing
    Device device = Device::Automatic;
};

/// Trains the boundary network and writes its model file. Batches are simulated B-scans; when there are corrected
/// scans, half of each batch comes from them. A checkpoint lies beside `modelFile` until the end, and the same call
/// resumes from it.
void trainLayers(const LayerRecipe& recipe, std::span<const CorrectedScan> corrected,
                 const std::filesystem::path& modelFile, const Progress& progress = {},
                 const std::function<void(int step, double loss)>& afterStep = {});

} // namespace retinacast
