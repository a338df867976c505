#include "learning/ConvolutionBlock.h"

namespace retinacast {
namespace {

const torch::ExpandingArray<2>& paddingOf(const torch::nn::Conv2dImpl& conv) {
    return std::get<torch::ExpandingArray<2>>(conv.options.padding());
}

} // namespace

TiledConvolution tiledFrom(const at::Tensor& kernel, const at::Tensor& bias, torch::ExpandingArray<2> stride,
                           torch::ExpandingArray<2> padding, Sequel sequel) {
    const auto valuesOf = [](const at::Tensor& tensor) {
        return std::span(tensor.const_data_ptr<float>(), static_cast<std::size_t>(tensor.numel()));
    };
    const KernelShape shape{kernel.size(0), kernel.size(1), kernel.size(2), kernel.size(3),
                            stride->at(0),  stride->at(1),  padding->at(0), padding->at(1)};
    return {shape, valuesOf(kernel.detach().permute({2, 3, 1, 0}).contiguous()), valuesOf(bias.contiguous()), sequel};
}

at::Tensor applied(const TiledConvolution& convolution, const at::Tensor& input) {
    const KernelShape& shape = convolution.shape();
    if (!input.is_cpu() || input.size(1) != shape.inputs) {
        throw std::invalid_argument("a tiled convolution was made for another input");
    }
    const at::Tensor pictures = input.permute({0, 2, 3, 1}).contiguous();
    const std::int64_t rows = pictures.size(1);
    const std::int64_t columns = pictures.size(2);
    const at::Tensor answers =
        at::empty({pictures.size(0), shape.rowsFrom(rows), shape.columnsFrom(columns), shape.outputs});
    for (std::int64_t index = 0; index < pictures.size(0); ++index) {
        convolution.apply(pictures[index].const_data_ptr<float>(), rows, columns, answers[index].data_ptr<float>());
    }
    return answers.permute({0, 3, 1, 2});
}

ConvolutionBlock::ConvolutionBlock(const torch::nn::Conv2dOptions& options)
    : conv(register_module("conv", torch::nn::Conv2d(options))),
      norm(register_module("norm", torch::nn::BatchNorm2d(options.out_channels()))) {}

at::Tensor ConvolutionBlock::forward(const at::Tensor& input) {
    if (tiled) {
        return applied(*tiled, input);
    }
    if (!isFolded) {
        return norm(conv(input)).relu_();
    }
    return at::conv2d(input, conv->weight, norm->bias, conv->options.stride(), paddingOf(*conv)).relu_();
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

void tileConvolutions(torch::nn::Module& network) {
    const auto tiled = [](const torch::nn::Conv2dImpl& conv, const at::Tensor& bias, Sequel sequel) {
        return tiledFrom(conv.weight, bias, conv.options.stride(), paddingOf(conv), sequel);
    };
    for (const auto& module : network.modules(false)) {
        if (auto* block = module->as<ConvolutionBlock>(); block != nullptr && block->isFolded) {
            block->tiled = tiled(*block->conv, block->norm->bias, Sequel::Relu);
        } else if (auto* plain = module->as<PlainConvolution>()) {
            plain->tiled = tiled(*plain, plain->bias, Sequel::None);
        }
    }
}

at::Tensor channelsLast(const at::Tensor& kernel) {
    return kernel.detach().clone(at::MemoryFormat::ChannelsLast);
}

} // namespace retinacast
