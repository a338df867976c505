#pragma once

#include <ATen/core/Tensor.h>

// Includes LibTorch, so only this folder's own files and their tests include it.
namespace retinacast {

/// A 5 x 5 convolution with a padding of 2, for training on the CPU. It gets four rows from eight 1 x 5 convolutions
/// where the plain way takes twenty: Winograd's minimal filtering F(4, 5), down the columns. Unlike TiledConvolution,
/// it is made of tensor operations, and so has gradients.
class WinogradConvolution {
public:
    /// `kernel` is [output, input, 5, 5]. Gradients reach it and the bias.
    WinogradConvolution(const at::Tensor& kernel, at::Tensor bias);

    /// Whether it can take this input, and is faster on it than at::conv2d.
    static bool suits(const at::Tensor& input);

    /// From [picture, input, y, x] to [picture, output, y, x].
    at::Tensor operator()(const at::Tensor& input) const;

private:
    at::Tensor convolved(const at::Tensor& picture) const; ///< [y, x, channel], both

    std::vector<at::Tensor> m_kernels; ///< [output, input, 1, 5], one for each point
    at::Tensor m_bias;
    at::Tensor m_toPoints; ///< [point, input row]
    at::Tensor m_toRows;   ///< [output row, point]
};

} // namespace retinacast
