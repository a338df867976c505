#include "layers/BoundaryNetwork.h"

namespace retinacast {
namespace {

constexpr std::array<std::int64_t, 5> deeperWidths{32, 48, 64, 96, 96};
constexpr std::int64_t headWidth = 32;

/// Reads each verdict off at the depth of the boundary that it is about. `perPixel` is [picture, column, row, verdict].
at::Tensor pooledVerdicts(const at::Tensor& perPixel, const at::Tensor& logProbability) {
    const auto index = [](Boundary boundary) -> std::int64_t { return std::to_underlying(boundary); };
    const std::array<std::int64_t, VerdictCount> about{
        0, 1, 2, 3, 4, 5, index(Boundary::Ez), index(Boundary::Orpe), index(Boundary::Ilm)};
    const at::Tensor probability = logProbability.detach().clamp_min(-30).exp_();
    const at::Tensor attention = probability.slice(3, 0, {}, 2) + probability.slice(3, 1, {}, 2);
    const at::Tensor atEachBoundary = at::matmul(attention, perPixel); // quicker than only the products that count
    return atEachBoundary.index_select(2, sentTo(attention.device(), at::tensor(at::IntArrayRef(about))))
        .diagonal(0, 2, 3);
}

} // namespace

BoundaryNetwork::BoundaryNetwork()
    : UNet(torch::nn::Conv2dOptions(1, 16, {6, 3}).stride({2, 1}).padding({2, 1}), deeperWidths, headWidth,
           2 * boundaryCount + VerdictCount) {}

NetworkOutput BoundaryNetwork::forward(const at::Tensor& pictures) {
    const std::int64_t rows = pictures.size(2);
    const at::Tensor output = logitsOf(at::constant_pad_nd(pictures, {0, 0, 0, rows % 2}));
    const std::vector<at::Tensor> parts = output.split_with_sizes({2 * boundaryCount, VerdictCount}, 1);
    const at::Tensor halves = parts[0].unflatten(1, {boundaryCount, 2}).permute({0, 4, 1, 3, 2});
    const at::Tensor logits = at::stack(halves.unbind(4), 4).flatten(3); // a plain copy would go two numbers at a time
    const at::Tensor logProbability = logits.to(at::kFloat).log_softmax(3);
    return {logProbability.narrow(3, 0, rows), pooledVerdicts(parts[1].permute({0, 3, 2, 1}), logProbability)};
}

} // namespace retinacast
