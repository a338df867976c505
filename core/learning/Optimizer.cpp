#include "learning/Optimizer.h"

#include <torch/nn/module.h>

namespace retinacast {
namespace {

constexpr double momentumKept = 0.95;

bool isWideKernel(const at::Tensor& parameter) {
    return parameter.dim() == 4 && parameter.size(1) >= 8 && parameter.size(2) > 1;
}

/// The matrix with every singular value brought near 1, by a Newton-Schulz iteration.
at::Tensor orthogonalised(const at::Tensor& matrix) {
    at::Tensor result = matrix / (matrix.norm() + 1e-12);
    for (int round = 0; round < 5; ++round) {
        const at::Tensor gram = result.mm(result.t());
        result = at::addmm(result, at::addmm(gram, gram, gram, -4.775, 2.0315), result, 3.4445);
    }
    return result;
}

void takeMuonStep(const at::Tensor& kernel, const at::Tensor& average, double learningRate, double weightDecay) {
    average.lerp_(kernel.grad(), 1 - momentumKept);
    const at::Tensor direction = orthogonalised(kernel.grad().lerp(average, momentumKept).flatten(1));
    const double size = 0.2 * std::sqrt(static_cast<double>(std::max(direction.size(0), direction.size(1))));
    kernel.mul_(1 - learningRate * weightDecay).add_(direction.view(kernel.sizes()), -learningRate * size);
}

void clip(const std::vector<at::Tensor>& gradients, double largestNorm) {
    const at::Tensor norm = at::stack(at::_foreach_norm(gradients)).norm();
    at::_foreach_mul_(gradients, (largestNorm / (norm + 1e-6)).clamp_max(1));
}

} // namespace

Optimizer::Optimizer(const torch::nn::Module& network, const Optimization& optimization)
    : m_optimization(optimization) {
    for (const auto& item : network.named_parameters()) {
        const at::Tensor& parameter = item.value();
        Slot& slot = m_slots.emplace_back(item.key(), parameter, at::zeros_like(parameter));
        if (optimization.descent == Descent::AdamW ||
            (optimization.descent == Descent::Muon && !isWideKernel(parameter))) {
            slot.meanSquare = at::zeros_like(parameter);
            slot.steps = at::zeros({}, parameter.options());
        }
    }
}

void Optimizer::step(double learningRate) {
    const at::NoGradGuard noGradients;
    std::vector<Slot> moved = m_slots;
    std::erase_if(moved, [](const Slot& slot) { return !slot.parameter.grad().defined(); });
    const auto all = [&](auto pick) {
        std::vector<at::Tensor> tensors(moved.size());
        std::ranges::transform(moved, tensors.begin(), pick);
        return tensors;
    };
    const auto gradientOf = [](const Slot& slot) { return slot.parameter.grad(); };
    const auto [descent, weightDecay, largestGradientNorm] = m_optimization;
    if (largestGradientNorm > 0) {
        clip(all(gradientOf), largestGradientNorm);
    }
    if (descent == Descent::Sgd) {
        at::_fused_sgd_(all(&Slot::parameter), all(gradientOf), all(&Slot::momentum), weightDecay, momentumKept,
                        learningRate, 0, false, false, false);
    } else {
        for (const Slot& slot : moved) {
            if (!slot.steps.defined()) {
                takeMuonStep(slot.parameter, slot.momentum, learningRate, weightDecay);
            }
        }
        std::erase_if(moved, [](const Slot& slot) { return !slot.steps.defined(); });
        at::_foreach_add_(all(&Slot::steps), 1);
        at::_fused_adamw_(all(&Slot::parameter), all(gradientOf), all(&Slot::momentum), all(&Slot::meanSquare), {},
                          all(&Slot::steps), learningRate, 0.9, 0.98, weightDecay, 1e-8, false, false);
    }
    for (const Slot& slot : m_slots) {
        slot.parameter.mutable_grad().reset();
    }
}

NamedTensors Optimizer::state() const {
    NamedTensors state;
    for (const Slot& slot : m_slots) {
        state["momentum." + slot.name] = slot.momentum;
        if (slot.steps.defined()) {
            state["meanSquare." + slot.name] = slot.meanSquare;
            state["steps." + slot.name] = slot.steps;
        }
    }
    return state;
}

} // namespace retinacast
