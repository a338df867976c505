#include "learning/ConvolutionBlock.h"

namespace retinacast {

ConvolutionBlock::ConvolutionBlock(const torch::nn::Conv2dOptions& options)
    : conv(register_module("conv", torch::nn::Conv2d(options))),
      norm(register_module("norm", torch::nn::BatchNorm2d(options.out_channels()))) {}

at::Tensor ConvolutionBlock::forward(const at::Tensor& input) {
    if (!isFolded) {
        return norm(conv(input)).relu_();
    }
    const auto& padding = std::get<torch::ExpandingArray<2>>(conv->options.padding());
    return at::conv2d(input, conv->weight, norm->bias, conv->options.stride(), padding).relu_();
}

void freeze(torch::nn::Module& network) {
    const at::NoGradGuard noGradients;
    network.eval();
    for (const auto& module : network.modules(false)) {
        auto* block = module->as<ConvolutionBlock>();
        if (block == nullptr || std::exchange(block->isFolded, true)) {
            continue;
        }
        const torch::nn::Conv2dImpl& conv = *block->conv;
        const torch::nn::BatchNorm2dImpl& norm = *block->norm;
        const at::Tensor gain = norm.weight / (norm.running_var + norm.options.eps()).sqrt();
        norm.bias.add_(gain * (conv.bias.defined() ? conv.bias - norm.running_mean : -norm.running_mean));
        conv.weight.set_data(channelsLast(conv.weight * gain.view({-1, 1, 1, 1})));
    }
}

at::Tensor channelsLast(const at::Tensor& kernel) {
    return kernel.detach().clone(at::MemoryFormat::ChannelsLast);
}

} // namespace retinacast
