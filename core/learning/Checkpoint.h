#pragma once

#include "learning/ModelFile.h"

namespace retinacast {

/// A training run between two steps, on the CPU, so that any device can go on from it.
struct Checkpoint {
    std::string recipe; ///< everything that decides the result
    int finishedSteps = 0;
    NamedTensors network;
    NamedTensors optimizer;
};

/// The file appears whole or not at all.
void writeCheckpoint(const std::filesystem::path& file, const Checkpoint& checkpoint);

/// Nothing if there is no file, or if it is of another recipe than the one given. Throws InputError if it is damaged.
std::optional<Checkpoint> readCheckpoint(const std::filesystem::path& file,
                                         const std::optional<std::string>& recipe = {});

/// Where the checkpoint lies while this model is trained.
std::filesystem::path checkpointOf(std::filesystem::path modelFile);

} // namespace retinacast
