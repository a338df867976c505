#pragma once

#include "eye/Scan.h"
#include "learning/UNetRecipe.h"

namespace retinacast {

/// A site's own scan with lines that a person has checked. Missing lines teach nothing.
struct CorrectedScan {
    Scan scan;
    Segmentation segmentation;
};

/// Trains the boundary network and writes its model file. Batches are simulated B-scans; when there are corrected
/// scans, half of each batch comes from them. A checkpoint lies beside `modelFile` until the end, and the same call
/// resumes from it.
void trainLayers(const UNetRecipe& recipe, std::span<const CorrectedScan> corrected,
                 const std::filesystem::path& modelFile, const Progress& progress = {},
                 const AfterStep& afterStep = {});

} // namespace retinacast
