#pragma once

#include "eye/Progress.h"

#include <ATen/core/Tensor.h>

#include <chrono>
#include <filesystem>
#include <functional>

namespace torch::nn {
class Module;
}
namespace torch::optim {
class Optimizer;
}

namespace retinacast {

struct TrainingPlan {
    int steps = 0;
    std::function<double(int step)> learningRate;
    /// Must draw its batch and its random numbers from the step alone, so that a resumed run repeats an unbroken one.
    std::function<at::Tensor(int step)> loss;
    std::function<void(int step, double loss)> afterStep; ///< optional
    double largestGradientNorm = 0;                       ///< 0 leaves gradients as they are

    std::filesystem::path checkpoint; ///< empty for none; the caller removes it once the model is saved
    std::string recipe;               ///< everything that decides the result; another recipe's checkpoint is ignored
    std::chrono::seconds checkpointInterval{30};
};

/// Runs the plan, from its checkpoint if there is one, and leaves the network in evaluation mode. Cancelling saves a
/// checkpoint first. Throws InputError if the loss stops being finite.
void runTraining(torch::nn::Module& network, torch::optim::Optimizer& optimizer, const TrainingPlan& plan,
                 const Progress& progress = {});

/// A share of the peak learning rate: a short climb, a plateau, then a straight descent to zero over the last half.
double warmHoldDecay(int step, int steps);

} // namespace retinacast
