#pragma once

#include <torch/nn/modules/container/modulelist.h>
#include <torch/nn/modules/conv.h>

#include <span>

// Includes LibTorch, so only the networks' own files and their tests include it.
namespace retinacast {

struct PlainConvolution;

/// Sends a few constants to a device. A plain copy would wait for all that a GPU has yet to do.
inline at::Tensor sentTo(c10::Device device, const at::Tensor& constants) {
    return constants.to(device, constants.scalar_type(), /*non_blocking=*/true);
}

/// A light U-Net for pictures of any size. Each level halves the one before, and the way up adds where the usual one
/// concatenates. Its output has the pixels of the first level.
class UNet : public torch::nn::Module {
public:
    /// `stem` makes the first level from the picture; `deeperWidths` are the channels of the others.
    UNet(const torch::nn::Conv2dOptions& stem, std::span<const std::int64_t> deeperWidths, std::int64_t headWidth,
         std::int64_t outputs);

    /// [picture, channel, row, column] in and out.
    at::Tensor logitsOf(const at::Tensor& pictures);

    /// Makes it quicker once it is frozen. It must then stay on the CPU.
    void tile();

private:
    torch::nn::ModuleList m_encoders;
    torch::nn::ModuleList m_refiners;
    torch::nn::ModuleList m_narrowers;
    torch::nn::ModuleList m_decoders;
    std::shared_ptr<PlainConvolution> m_head;
};

} // namespace retinacast
