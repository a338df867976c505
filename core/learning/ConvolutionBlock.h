#pragma once

#include "learning/TiledConvolution.h"

#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/conv.h>

// Includes LibTorch, so only the networks' own files and their tests include it.
namespace retinacast {

/// `kernel` is [output, input, row, column].
TiledConvolution tiledFrom(const at::Tensor& kernel, const at::Tensor& bias, torch::ExpandingArray<2> stride,
                           torch::ExpandingArray<2> padding, Sequel sequel);

/// [picture, channel, row, column] in and out, in float32 on the CPU.
at::Tensor applied(const TiledConvolution& convolution, const at::Tensor& input);

/// A convolution with nothing after it.
struct PlainConvolution : torch::nn::Conv2dImpl {
    using Conv2dImpl::Conv2dImpl;

    at::Tensor answerTo(const at::Tensor& input) { return tiled ? applied(*tiled, input) : forward(input); }

    std::optional<TiledConvolution> tiled;
};

/// A convolution, batch normalisation and ReLU.
struct ConvolutionBlock : torch::nn::Module {
    explicit ConvolutionBlock(const torch::nn::Conv2dOptions& options);

    at::Tensor forward(const at::Tensor& input);

    torch::nn::Conv2d conv;
    torch::nn::BatchNorm2d norm;
    bool isFolded = false; ///< then conv's weight and norm's bias are all that is left to apply before the ReLU
    std::optional<TiledConvolution> tiled;
};

/// Folds the normalisation of each block into its convolution, which saves a sweep over every activation. The network
/// then gives what it gave in evaluation mode, and can no longer be trained or saved.
void freeze(torch::nn::Module& network);

/// Makes a frozen network quicker still. It must then stay on the CPU.
void tileConvolutions(torch::nn::Module& network);

/// A copy of a kernel in the layout that the CPU's convolutions work in; they would convert any other on each call.
at::Tensor channelsLast(const at::Tensor& kernel);

} // namespace retinacast
