#include "layers/BoundaryNetwork.h"

#include "learning/ConvolutionBlock.h"

namespace retinacast {
namespace {

constexpr std::array<std::int64_t, 6> widths{16, 32, 48, 64, 96, 96};
constexpr std::int64_t headWidth = 32;

using torch::nn::Conv2dOptions;
using Block = ConvolutionBlock;

std::shared_ptr<Block> block(Conv2dOptions options) {
    return std::make_shared<Block>(options.bias(false));
}

std::shared_ptr<Block> block(std::int64_t in, std::int64_t out, std::int64_t stride = 1) {
    return block(Conv2dOptions(in, out, 3).padding(1).stride(stride));
}

at::Tensor enlargedTo(const at::Tensor& coarse, const at::Tensor& fine) {
    const at::Tensor doubled = at::upsample_nearest2d(coarse, {2 * coarse.size(2), 2 * coarse.size(3)});
    return doubled.sizes() == fine.sizes() ? doubled : doubled.narrow(2, 0, fine.size(2)).narrow(3, 0, fine.size(3));
}

/// Reads each verdict off at the depth of the boundary that it is about.
at::Tensor pooledVerdicts(const at::Tensor& perPixel, const at::Tensor& logProbability) {
    const auto index = [](Boundary boundary) -> std::int64_t { return std::to_underlying(boundary); };
    const std::array<std::int64_t, VerdictCount> about{
        0, 1, 2, 3, 4, 5, index(Boundary::Ez), index(Boundary::Orpe), index(Boundary::Ilm)};
    const at::Tensor probability = logProbability.detach().clamp_min(-30).exp_();
    const at::Tensor attention = probability.slice(3, 0, {}, 2) + probability.slice(3, 1, {}, 2);
    return (perPixel * attention.index_select(2, at::tensor(at::IntArrayRef(about)).to(attention.device()))).sum(3);
}

} // namespace

BoundaryNetwork::BoundaryNetwork() {
    m_encoders->push_back(block(Conv2dOptions(1, widths[0], {6, 3}).stride({2, 1}).padding({2, 1})));
    m_refiners->push_back(block(widths[0], widths[0]));
    for (std::size_t level = 1; level < widths.size(); ++level) {
        m_encoders->push_back(block(widths[level - 1], widths[level], 2));
        m_refiners->push_back(block(widths[level], widths[level]));
        m_narrowers->push_back(torch::nn::Conv2d(Conv2dOptions(widths[level], widths[level - 1], 1)));
        m_decoders->push_back(block(widths[level - 1], level == 1 ? headWidth : widths[level - 1]));
    }
    register_module("encoders", m_encoders);
    register_module("refiners", m_refiners);
    register_module("narrowers", m_narrowers);
    register_module("decoders", m_decoders);
    m_head = register_module("head", torch::nn::Conv2d(Conv2dOptions(headWidth, 2 * boundaryCount + VerdictCount, 1)));
    for (const at::Tensor& parameter : parameters()) {
        if (parameter.dim() == 4) {
            parameter.set_data(channelsLast(parameter));
        }
    }
}

NetworkOutput BoundaryNetwork::forward(const at::Tensor& pictures) {
    const std::int64_t rows = pictures.size(2);
    at::Tensor features = at::constant_pad_nd(pictures, {0, 0, 0, rows % 2});
    std::vector<at::Tensor> skips;
    for (std::size_t level = 0; level < widths.size(); ++level) {
        features = m_refiners->at<Block>(level).forward(m_encoders->at<Block>(level).forward(features));
        skips.push_back(features);
    }
    for (std::size_t level = widths.size() - 1; level-- > 0;) {
        const at::Tensor narrowed = m_narrowers->at<torch::nn::Conv2dImpl>(level).forward(features);
        features = m_decoders->at<Block>(level).forward(skips[level] + enlargedTo(narrowed, skips[level]));
    }
    const std::vector<at::Tensor> parts = m_head(features).split_with_sizes({2 * boundaryCount, VerdictCount}, 1);
    const at::Tensor logits = parts[0].unflatten(1, {boundaryCount, 2}).permute({0, 4, 1, 3, 2}).flatten(3);
    const at::Tensor logProbability = logits.to(at::kFloat).log_softmax(3);
    return {logProbability.narrow(3, 0, rows), pooledVerdicts(parts[1].permute({0, 3, 1, 2}), logProbability)};
}

} // namespace retinacast
