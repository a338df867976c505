#pragma once

#include "base/Progress.h"
#include "learning/Device.h"

#include <cstdint>
#include <filesystem>

namespace retinacast {

/// How the layer network or the FAF network is trained.
struct UNetRecipe {
    std::uint64_t seed = 1;
    int steps = 0;
    double learningRate = 0;
    std::filesystem::path startFrom; ///< a model to fine-tune; empty to start from nothing
    Device device = Device::Automatic;
};

using AfterStep = std::function<void(int step, double loss)>;

} // namespace retinacast
