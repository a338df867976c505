#include "learning/UNet.h"

#include "learning/ConvolutionBlock.h"

#include <utility>

namespace retinacast {
namespace {

using torch::nn::Conv2dOptions;
using Block = ConvolutionBlock;

std::shared_ptr<Block> block(Conv2dOptions options) {
    return std::make_shared<Block>(options.bias(false));
}

std::shared_ptr<Block> block(std::int64_t in, std::int64_t out, std::int64_t stride = 1) {
    return block(Conv2dOptions(in, out, 3).padding(1).stride(stride));
}

at::Tensor withEnlargedAdded(const at::Tensor& fine, const at::Tensor& coarse) {
    const at::Tensor doubled = at::upsample_nearest2d(coarse, {2 * coarse.size(2), 2 * coarse.size(3)});
    return fine +
           (doubled.sizes() == fine.sizes() ? doubled : doubled.narrow(2, 0, fine.size(2)).narrow(3, 0, fine.size(3)));
}

/// The same in place, for what tiled convolutions give. That spares three of five sweeps through the memory.
at::Tensor addEnlarged(const at::Tensor& fine, const at::Tensor& coarse) {
    const std::int64_t channels = fine.size(1);
    auto sums = fine.accessor<float, 4>();
    const auto terms = coarse.accessor<float, 4>();
    for (std::int64_t picture = 0; picture < fine.size(0); ++picture) {
        for (std::int64_t row = 0; row < fine.size(2); ++row) {
            for (std::int64_t column = 0; column < sums.size(3); ++column) {
                float* sum = &sums[picture][0][row][column];
                const float* term = &terms[picture][0][row / 2][column / 2];
#pragma omp simd
                for (std::int64_t channel = 0; channel < channels; ++channel) {
                    sum[channel] += term[channel];
                }
            }
        }
    }
    return fine;
}

} // namespace

UNet::UNet(const Conv2dOptions& stem, std::span<const std::int64_t> deeperWidths, std::int64_t headWidth,
           std::int64_t outputs) {
    std::int64_t above = stem.out_channels();
    m_encoders->push_back(block(stem));
    m_refiners->push_back(block(above, above));
    for (const std::int64_t width : deeperWidths) {
        m_encoders->push_back(block(above, width, 2));
        m_refiners->push_back(block(width, width));
        m_narrowers->push_back(std::make_shared<PlainConvolution>(Conv2dOptions(width, above, 1)));
        m_decoders->push_back(block(above, m_decoders->is_empty() ? headWidth : above));
        above = width;
    }
    register_module("encoders", m_encoders);
    register_module("refiners", m_refiners);
    register_module("narrowers", m_narrowers);
    register_module("decoders", m_decoders);
    m_head = register_module("head", std::make_shared<PlainConvolution>(Conv2dOptions(headWidth, outputs, 1)));
    for (const at::Tensor& parameter : parameters()) {
        if (parameter.dim() == 4) {
            parameter.set_data(channelsLast(parameter));
        }
    }
}

at::Tensor UNet::logitsOf(const at::Tensor& pictures) {
    at::Tensor features = pictures;
    std::vector<at::Tensor> skips;
    for (std::size_t level = 0; level < m_encoders->size(); ++level) {
        features = m_refiners->at<Block>(level).forward(m_encoders->at<Block>(level).forward(features));
        skips.push_back(features);
    }
    for (std::size_t level = m_decoders->size(); level-- > 0;) {
        const at::Tensor narrowed = m_narrowers->at<PlainConvolution>(level).answerTo(features);
        features = (m_head->tiled ? addEnlarged : withEnlargedAdded)(std::exchange(skips[level], {}), narrowed);
        features = m_decoders->at<Block>(level).forward(features);
    }
    return m_head->answerTo(features);
}

void UNet::tile() {
    tileConvolutions(*this);
}

} // namespace retinacast
