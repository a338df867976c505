#pragma once

#include "base/Progress.h"
#include "learning/BatchesAhead.h"
#include "learning/Optimizer.h"

#include <chrono>

namespace retinacast {

/// A GPU is waited for only when it has been given this many steps. `afterStep` then hears of them all.
inline constexpr int gpuStepsPerWait = 25;

struct TrainingPlan {
    int steps = 0;
    Device device = Device::Automatic;
    Optimization optimization;
    std::function<double(int step)> learningRate;
    /// On the CPU, and perhaps on several threads. It must depend on the step alone, so that a resumed run repeats an
    /// unbroken one.
    std::function<BatchTensors(int step)> batch;
    std::function<at::Tensor(int step, const BatchTensors& batch, const Processor& processor)> loss;
    std::function<void(int step, double loss)> afterStep; ///< optional

    std::filesystem::path checkpoint; ///< empty for none; the caller removes it once the model is saved
    std::string recipe;               ///< everything that decides the result; another recipe's checkpoint is ignored
    std::chrono::seconds checkpointInterval{30};
};

/// Runs the plan, from its checkpoint if there is one, and leaves the network on the CPU in evaluation mode. After a
/// GPU's failure, the CPU goes on from the last checkpoint. Cancelling saves one first. Throws InputError if the loss
/// stops being finite.
void runTraining(torch::nn::Module& network, const TrainingPlan& plan, const Progress& progress = {});

/// A share of the peak learning rate: a short climb, a plateau, then a straight descent to zero over the last half.
double warmHoldDecay(int step, int steps);

} // namespace retinacast
