#pragma once

#include "learning/TrainingLoop.h"
#include "learning/UNet.h"
#include "learning/UNetRecipe.h"

namespace retinacast {

/// What one network's training has that the other's has not.
struct UNetLesson {
    std::string kind;
    std::string parentCard; ///< of the model that the network was filled from; empty for none

    // A site's own examples, which join the simulated ones.
    std::string ownCountName; ///< their number's key in the card
    int ownCount = 0;
    bool ownAreReal = false;
    std::uint64_t ownFingerprint = 0;

    decltype(TrainingPlan::batch) batch;
    decltype(TrainingPlan::loss) loss;
};

/// Trains the network and writes its model file. A checkpoint lies beside the file until the end, and the same call
/// resumes from it.
void trainUNet(UNet& network, const UNetRecipe& recipe, const UNetLesson& lesson,
               const std::filesystem::path& modelFile, const Progress& progress, const AfterStep& afterStep);

} // namespace retinacast
