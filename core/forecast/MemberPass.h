#pragma once

#include "learning/TiledConvolution.h"

#include <ATen/core/Tensor.h>

// Includes LibTorch, so only this folder's own files and their tests include it.
namespace retinacast {

inline constexpr std::size_t memberLevels = 3;

/// A 5 x 5 convolution, batch normalisation and ReLU.
struct BlockWeights {
    at::Tensor kernel;
    at::Tensor shift;

    // Undefined once they are folded into the two above.
    at::Tensor gain = {};
    at::Tensor mean = {};
    at::Tensor variance = {};

    std::optional<TiledConvolution> tiled = {}; ///< stands for all of the above, in a frozen member on the CPU
};

/// The tensors of one member, or of several that run side by side, each in its own group of channels.
struct MemberWeights {
    std::int64_t members = 1;
    bool isTraining = false;
    std::vector<BlockWeights> blocks; ///< the encoders, the bottleneck and the decoders
    at::Tensor headKernel;
    at::Tensor headBias;
    std::optional<TiledConvolution> tiledHead;
};

/// The published U-Net, from [eye, member, y, x] to [eye, member, class, y, x].
at::Tensor activationsOf(const MemberWeights& weights, const at::Tensor& maps);

} // namespace retinacast
