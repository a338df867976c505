#pragma once

#include "learning/ModelFile.h"

namespace retinacast {

/// Sgd has a momentum of 0.95, and AdamW the betas 0.9 and 0.98. Muon is AdamW, except that a wide convolution kernel
/// moves along its orthogonalised momentum, so that rare directions learn as fast as common ones. Its steps are scaled
/// to AdamW's size.
enum class Descent { Sgd, AdamW, Muon };

struct Optimization {
    Descent descent = Descent::AdamW;
    double weightDecay = 0;
    double largestGradientNorm = 0; ///< 0 leaves gradients as they are
};

/// Moves all parameters in a few fused calls, and never waits for the device. LibTorch's C++ optimisers take a dozen
/// calls for each tensor.
class Optimizer {
public:
    Optimizer(const torch::nn::Module& network, const Optimization& optimization);

    /// Uses the gradients up. A parameter without one stays as it is.
    void step(double learningRate);

    /// Not copies. `momentum.NAME` is the running sum or mean of the gradients of the parameter NAME.
    NamedTensors state() const;

private:
    struct Slot {
        std::string name;
        at::Tensor parameter;
        at::Tensor momentum;
        at::Tensor meanSquare; ///< only where AdamW moves it, like `steps`
        at::Tensor steps;
    };

    Optimization m_optimization;
    std::vector<Slot> m_slots;
};

} // namespace retinacast
