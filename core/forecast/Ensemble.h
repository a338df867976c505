#pragma once

#include <torch/nn/module.h>

#include <span>

// Includes LibTorch, so only this folder's own files and their tests include it.
namespace retinacast {

class MemberNetwork;

/// One U-Net per feature map, as published. Its tensors are named as in model files.
class Ensemble : public torch::nn::Module {
public:
    Ensemble(int members, int width);

    /// From [eye, member, y, x] to [eye, member, class, y, x] for the members with these numbers; class 1 is atrophy.
    /// They run as one grouped network, which is what keeps a GPU busy. It runs on the device that `maps` are on.
    at::Tensor together(const at::Tensor& maps, std::span<const int> members) const;

    /// The same result from one member after the other, which is faster on a CPU and needs less memory.
    at::Tensor oneByOne(const at::Tensor& maps, std::span<const int> members) const;

    /// Makes it quicker to run. It then gives what it gave in evaluation mode, and can no longer be trained or saved.
    void freeze();

    torch::nn::Module& member(int index);

private:
    std::vector<std::shared_ptr<MemberNetwork>> m_members;
};

} // namespace retinacast
