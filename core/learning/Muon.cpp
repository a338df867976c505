#include "learning/Muon.h"

namespace retinacast {
namespace {

/// The matrix with every singular value brought near 1, by a Newton-Schulz iteration.
at::Tensor orthogonalised(const at::Tensor& matrix) {
    at::Tensor result = matrix / (matrix.norm() + 1e-12);
    for (int round = 0; round < 5; ++round) {
        const at::Tensor gram = result.mm(result.t());
        result = at::addmm(result, at::addmm(gram, gram, gram, -4.775, 2.0315), result, 3.4445);
    }
    return result;
}

} // namespace

at::Tensor Muon::step(LossClosure closure) {
    constexpr double momentum = 0.95;
    const at::NoGradGuard noGradients;
    for (auto& group : param_groups()) {
        const auto& options = dynamic_cast<torch::optim::AdamWOptions&>(group.options());
        for (at::Tensor& kernel : group.params()) {
            if (kernel.dim() != 4 || kernel.size(1) < 8 || kernel.size(2) == 1 || !kernel.grad().defined()) {
                continue;
            }
            // Kept in AdamW's own state, so that checkpoints hold it.
            auto& slot = state()[kernel.unsafeGetTensorImpl()];
            if (!slot) {
                auto fresh = std::make_unique<torch::optim::AdamWParamState>();
                fresh->exp_avg(at::zeros_like(kernel)).exp_avg_sq(at::zeros({1}));
                slot = std::move(fresh);
            }
            const at::Tensor& average = dynamic_cast<torch::optim::AdamWParamState&>(*slot).exp_avg();
            average.lerp_(kernel.grad(), 1 - momentum);
            const at::Tensor direction = orthogonalised(kernel.grad().lerp(average, momentum).flatten(1));
            const double size = 0.2 * std::sqrt(static_cast<double>(std::max(direction.size(0), direction.size(1))));
            kernel.mul_(1 - options.lr() * options.weight_decay());
            kernel.add_(direction.view(kernel.sizes()), -options.lr() * size);
            kernel.mutable_grad().reset(); // so that AdamW passes over it
        }
    }
    return AdamW::step(closure);
}

} // namespace retinacast
