#include "learning/UNet.h"

#include "learning/ConvolutionBlock.h"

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

at::Tensor enlargedTo(const at::Tensor& coarse, const at::Tensor& fine) {
    const at::Tensor doubled = at::upsample_nearest2d(coarse, {2 * coarse.size(2), 2 * coarse.size(3)});
    return doubled.sizes() == fine.sizes() ? doubled : doubled.narrow(2, 0, fine.size(2)).narrow(3, 0, fine.size(3));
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
        features = m_decoders->at<Block>(level).forward(skips[level] + enlargedTo(narrowed, skips[level]));
    }
    return m_head->answerTo(features);
}

void UNet::tile() {
    tileConvolutions(*this);
}

} // namespace retinacast
