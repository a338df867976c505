#pragma once

#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/conv.h>

// Includes LibTorch, so only the networks' own files and their tests include it.
namespace retinacast {

/// A convolution, batch normalisation and ReLU.
struct ConvolutionBlock : torch::nn::Module {
    explicit ConvolutionBlock(const torch::nn::Conv2dOptions& options);

    at::Tensor forward(const at::Tensor& input);

    torch::nn::Conv2d conv;
    torch::nn::BatchNorm2d norm;
    bool isFolded = false; ///< then conv's weight and norm's bias are all that is left to apply before the ReLU
};

/// Folds the normalisation of each block into its convolution, which saves a sweep over every activation. The network
/// then gives what it gave in evaluation mode, and can no longer be trained or saved.
void freeze(torch::nn::Module& network);

/// A copy of a kernel in the layout that the CPU's convolutions work in; they would convert any other on each call.
at::Tensor channelsLast(const at::Tensor& kernel);

} // namespace retinacast
