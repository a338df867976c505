#include "forecast/MemberPass.h"

#include "forecast/WinogradConvolution.h"
#include "learning/ConvolutionBlock.h"

#include <ATen/ATen.h>

namespace retinacast {
namespace {

/// cuDNN runs groups one by one. Up to this many pairs of input and output channels in each, one dense convolution
/// that is mostly zeros is quicker.
constexpr std::int64_t mostPairsOfNarrowGroup = 512;

at::Tensor blockDiagonal(const at::Tensor& kernel, std::int64_t groups) {
    const at::Tensor own = at::eye(groups, kernel.options()).view({groups, 1, 1, 1, groups, 1});
    const at::Tensor byGroup = kernel.permute({0, 2, 3, 1}).unflatten(0, {groups, -1}).unsqueeze(4);
    return (byGroup * own).flatten(4).flatten(0, 1).permute({0, 3, 1, 2});
}

at::Tensor convolved(const at::Tensor& input, const at::Tensor& kernel, const at::Tensor& bias, std::int64_t groups) {
    const std::array padding{kernel.size(2) / 2};
    if (groups > 1 && kernel.size(0) / groups * kernel.size(1) <= mostPairsOfNarrowGroup) {
        return at::conv2d(input, blockDiagonal(kernel, groups), bias, 1, padding);
    }
    return at::conv2d(input, kernel, bias, 1, padding, 1, groups);
}

/// A decoder has a `skip` as well, whose channels follow those of `input` within each member.
at::Tensor convolved(const BlockWeights& block, std::int64_t members, at::Tensor input, const at::Tensor& skip) {
    const at::Tensor bias = block.gain.defined() ? at::Tensor() : block.shift;
    if (members > 1 && skip.defined()) { // quicker than interleaving their channels
        const std::vector<at::Tensor> halves = block.kernel.chunk(2, 1);
        return convolved(input, halves[0], bias, members).add_(convolved(skip, halves[1], {}, members));
    }
    if (skip.defined()) {
        input = at::cat({input, skip}, 1);
        // Not in an encoder: it rounds equal pixels differently, and pooling would then choose another of them.
        if (WinogradConvolution::suits(input)) {
            return WinogradConvolution(block.kernel, bias)(input);
        }
    }
    return convolved(input, block.kernel, bias, members);
}

/// As max_unpool2d, which on a GPU would leave the channels-last layout and bfloat16.
at::Tensor unpooled(const at::Tensor& pooled, const at::Tensor& indices, const at::Tensor& original) {
    return at::max_pool2d_with_indices_backward(pooled, original.detach(), 2, 2, 0, 1, false, indices);
}

} // namespace

at::Tensor activationsOf(const MemberWeights& weights, const at::Tensor& maps) {
    auto next = weights.blocks.begin();
    const auto throughBlock = [&](const at::Tensor& input, const at::Tensor& skip = {}) {
        const BlockWeights& block = *next++;
        if (block.tiled) {
            return applied(*block.tiled, skip.defined() ? at::cat({input, skip}, 1) : input);
        }
        at::Tensor output = convolved(block, weights.members, input, skip);
        if (block.gain.defined()) {
            output = at::batch_norm(output, block.gain, block.shift, block.mean, block.variance, weights.isTraining,
                                    0.1, 1e-5, true);
        }
        return output.relu_();
    };
    std::array<at::Tensor, memberLevels> skips;
    std::array<at::Tensor, memberLevels> indices;
    at::Tensor features = maps.clone(at::MemoryFormat::ChannelsLast); // the layout that convolutions work in
    for (std::size_t level = 0; level < memberLevels; ++level) {
        skips[level] = throughBlock(features);
        std::tie(features, indices[level]) = at::max_pool2d_with_indices(skips[level], 2);
    }
    features = throughBlock(features);
    for (std::size_t level = memberLevels; level-- > 0;) {
        features = throughBlock(unpooled(features, indices[level], skips[level]), skips[level]);
    }
    features = weights.tiledHead ? applied(*weights.tiledHead, features)
                                 : convolved(features, weights.headKernel, weights.headBias, weights.members);
    return features.to(at::kFloat).unflatten(1, {weights.members, 2});
}

} // namespace retinacast
