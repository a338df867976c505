#include "layers/BoundaryNetwork.h"

namespace retinacast {
namespace {

constexpr std::array<std::int64_t, 5> deeperWidths{32, 48, 64, 96, 96};
constexpr std::int64_t headWidth = 32;

/// Reads each verdict off at the depth of the boundary that it is about.
at::Tensor pooledVerdicts(const at::Tensor& perPixel, const at::Tensor& logProbability) {
    const auto index = [](Boundary boundary) -> std::int64_t { return std::to_underlying(boundary); };
    const std::array<std::int64_t, VerdictCount> about{
        0, 1, 2, 3, 4, 5, index(Boundary::Ez), index(Boundary::Orpe), index(Boundary::Ilm)};
    const at::Tensor probability = logProbability.detach().clamp_min(-30).exp_();
    const at::Tensor attention = probability.slice(3, 0, {}, 2) + probability.slice(3, 1, {}, 2);
    return (perPixel * attention.index_select(2, sentTo(attention.device(), at::tensor(at::IntArrayRef(about)))))
        .sum(3);
}

/// [picture, column, channel, row]. A lone picture goes as a matrix, which LibTorch transposes in pieces that stay in
/// the cache.
at::Tensor byColumns(const at::Tensor& output) {
    const at::Tensor byRows = output.permute({0, 2, 3, 1}).flatten(2).squeeze(0);
    return byRows.mT().contiguous().view({-1, output.size(3), output.size(1), output.size(2)});
}

} // namespace

BoundaryNetwork::BoundaryNetwork()
    : UNet(torch::nn::Conv2dOptions(1, 16, {6, 3}).stride({2, 1}).padding({2, 1}), deeperWidths, headWidth,
           2 * boundaryCount + VerdictCount) {}

NetworkOutput BoundaryNetwork::forward(const at::Tensor& pictures) {
    const std::int64_t rows = pictures.size(2);
    const at::Tensor output = byColumns(logitsOf(at::constant_pad_nd(pictures, {0, 0, 0, rows % 2})));
    const std::vector<at::Tensor> parts = output.split_with_sizes({2 * boundaryCount, VerdictCount}, 2);
    const at::Tensor logits = at::stack(parts[0].unflatten(2, {boundaryCount, 2}).unbind(3), 4).flatten(3);
    const at::Tensor logProbability = logits.to(at::kFloat).log_softmax(3);
    return {logProbability.narrow(3, 0, rows), pooledVerdicts(parts[1], logProbability)};
}

} // namespace retinacast
