#pragma once

#include "forecast/Recipe.h"
#include "state/Session.h"

namespace retinacast {

struct CohortTraining {
    std::filesystem::path cohort; ///< a table, or an archive's folder
    std::filesystem::path folder;
    ModelChoice models;               ///< for the layers and the device
    std::vector<Recipe> recipes = {}; ///< of one slab
    std::optional<std::filesystem::path> startFrom = {};

    std::filesystem::path fileOf(const Recipe& recipe) const { return folder / modelFileName(recipe); }
};

/// Both are called on the thread that trains.
struct TrainingWatcher {
    std::function<void(const QString&)> note; ///< an unusable row, or a table of scores
    std::function<void(int months, int step, int steps, double loss)> afterStep;
};

/// Tells of every unusable row, then trains a model for each recipe, and returns their files. Throws InputError or
/// Cancelled; the same plan then goes on from its last checkpoint.
std::vector<std::filesystem::path> runTraining(const CohortTraining& plan, const TrainingWatcher& listener,
                                               const Progress& progress);

} // namespace retinacast
