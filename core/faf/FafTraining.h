#pragma once

#include "faf/FafExamples.h"
#include "learning/UNetRecipe.h"

namespace retinacast {

/// Trains the FAF network and writes its model file. Batches are simulated pictures; when there are graded ones, half
/// of each batch comes from them. A checkpoint lies beside `modelFile` until the end, and the same call resumes from
/// it.
void trainFaf(const UNetRecipe& recipe, std::span<const GradedFaf> graded, const std::filesystem::path& modelFile,
              const Progress& progress = {}, const AfterStep& afterStep = {});

} // namespace retinacast
