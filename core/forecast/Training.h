#pragma once

#include "base/Message.h"
#include "forecast/Evaluation.h"
#include "forecast/Recipe.h"
#include "learning/Device.h"

namespace retinacast {

struct TrainingOptions {
    Device device = Device::Automatic;

    /// A model to fine-tune. It must have the recipe's slab and width; members that it lacks start from nothing.
    std::optional<std::filesystem::path> startFrom;

    /// Whether a model file that the same recipe and data have already made is taken as it is.
    bool keepFinished = false;

    std::function<void(int step, int steps, double loss)> afterStep; ///< optional
};

/// Splits the examples by patient, trains, scores the model on the held-out patients if there are any, and writes it
/// with those scores in its card. A checkpoint beside the file lets the same call go on after a kill or Cancelled.
/// Throws InputError.
std::optional<Evaluation> trainEnsemble(const Recipe& recipe, const Examples& examples,
                                        const std::filesystem::path& modelFile, const TrainingOptions& options = {},
                                        const Progress& progress = {});

/// Copies a model with these scores in its card, in place of earlier ones. Throws InputError.
void writeScoredCopy(const std::filesystem::path& modelFile, const Evaluation& evaluation,
                     const std::filesystem::path& copy);

} // namespace retinacast
