#pragma once

#include "cohort/ExampleSource.h"
#include "forecast/Training.h"

namespace retinacast {

struct TrainingListener {
    std::function<void(const Recipe&)> began;

    /// There are no scores when no patient was held out.
    std::function<void(const std::filesystem::path&, const std::optional<Evaluation>&)> finished;
};

/// Trains a model for each recipe into a folder. Throws InputError or Cancelled; the same call then goes on from its
/// last checkpoint.
void trainEnsembles(const ExampleSource& examplesFor, std::span<const Recipe> recipes,
                    const std::filesystem::path& folder, const TrainingOptions& options,
                    const TrainingListener& listener, const Progress& progress);

} // namespace retinacast
