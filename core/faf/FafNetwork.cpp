#include "faf/FafNetwork.h"

#include "learning/ConvolutionBlock.h"
#include "learning/ModelFile.h"

namespace retinacast {
namespace {

using torch::nn::Conv2dOptions;

constexpr std::array<std::int64_t, 5> deeperWidths{48, 64, 96, 96, 96};
constexpr std::array<std::int64_t, 5> judgeWidths{16, 32, 48, 64, 64};

} // namespace

FafNetwork::FafNetwork()
    : UNet(Conv2dOptions(fafInputChannels, 32, 4).stride(2).padding(1), deeperWidths, 32, FafOutputCount) {
    for (std::int64_t above = fafInputChannels; const std::int64_t width : judgeWidths) {
        const auto judge = std::make_shared<ConvolutionBlock>(
            Conv2dOptions(std::exchange(above, width), width, 3).stride(2).padding(1).bias(false));
        judge->conv->weight.set_data(channelsLast(judge->conv->weight));
        m_judges->push_back(judge);
    }
    register_module("judges", m_judges);
    m_flaws = register_module("flaws", torch::nn::Conv2d(Conv2dOptions(judgeWidths.back(), FafFlawCount, 1)));
    // Everything that it looks for is rare, and training would be slow to find that out.
    for (const char* bias : {"head.bias", "flaws.bias"}) {
        named_parameters()[bias].detach().fill_(-3.5);
    }
}

at::Tensor FafNetwork::mapsOf(const at::Tensor& inputs) {
    return logitsOf(inputs.permute({0, 3, 1, 2})).permute({0, 2, 3, 1});
}

at::Tensor FafNetwork::flawsOf(const at::Tensor& inputs) {
    const at::Tensor pictures = inputs.permute({0, 3, 1, 2});
    at::Tensor features = pictures;
    for (const auto& judge : *m_judges) {
        features = judge->as<ConvolutionBlock>()->forward(features);
    }
    const at::Tensor inField =
        at::adaptive_avg_pool2d(pictures.narrow(1, fafInputChannels - 1, 1), {features.size(2), features.size(3)});
    return (m_flaws(features) * inField).sum({2, 3}) / inField.sum({2, 3}).clamp_min(1e-3);
}

std::string FafNetwork::read(const std::filesystem::path& file) {
    return loadNetwork(*this, file, "faf", Message("is not a FAF model."));
}

} // namespace retinacast
