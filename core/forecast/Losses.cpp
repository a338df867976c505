#include "forecast/Losses.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/avg_pool2d.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/softplus.h>

namespace retinacast {

at::Tensor ensembleMargin(const at::Tensor& activations) {
    const at::Tensor maxima = activations.amax(1);
    return maxima.narrow(1, 1, 1) - maxima.narrow(1, 0, 1);
}

at::Tensor lossWeights(const at::Tensor& truth) {
    const auto isNear = [&](int label) { return at::max_pool2d((truth == label).to(at::kFloat), 3, 1, 1); };
    return (6 + 9 * isNear(0) * isNear(1)) * truth.isnan().logical_not();
}

at::Tensor rarityFactors(const at::Tensor& truth) {
    constexpr std::int64_t reach = 5; // about a quarter of a millimetre
    const auto nearby = [&](const at::Tensor& values) { return at::avg_pool2d(values, 2 * reach + 1, 1, reach); };
    const at::Tensor target = truth.nan_to_num(0);
    const at::Tensor atrophicShare = nearby(target) / nearby(truth.isfinite().to(at::kFloat)).clamp_min(1e-6);
    return 1 + 10 * (atrophicShare - target).square();
}

at::Tensor forecastLoss(const at::Tensor& margins, const at::Tensor& truth, const at::Tensor& weights) {
    constexpr double tiny = 1e-6; // for a batch without any lesion, or without any data
    const auto total = [](const at::Tensor& values) { return values.sum({0, 2, 3}); };
    const at::Tensor target = truth.nan_to_num(0);
    const at::Tensor logLoss = total(weights * (at::softplus(margins) - margins * target)) / (total(weights) + tiny);
    const at::Tensor p = margins.sigmoid() * (weights > 0);
    const at::Tensor dice = 2 * total(p * target) / (total(p * p) + total(target) + tiny);
    return (logLoss + 1 - dice).mean();
}

at::Tensor growthLoss(const at::Tensor& margin, const at::Tensor& truth, const at::Tensor& baseline) {
    constexpr double smoothingPixels = 20; // so that forecasting nothing is right for an eye without growth
    const at::Tensor outside = (baseline == 0) & truth.isfinite();
    const auto total = [&](const at::Tensor& values) { return (values * outside).sum({1, 2, 3}); };
    const at::Tensor p = margin.sigmoid();
    const at::Tensor target = truth.nan_to_num(0);
    return 1 - ((2 * total(p * target) + smoothingPixels) / (total(p + target) + smoothingPixels)).mean();
}

} // namespace retinacast
