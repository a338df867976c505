#pragma once

#include "learning/ModelFile.h"

#include <torch/nn/module.h>

// Includes LibTorch, so only this folder's own files and their tests include it.
namespace retinacast {

struct ConvolutionBlock;
struct MemberWeights;

/// One U-Net per feature map, as published. Each layer holds all members in one tensor, one after the other.
class Ensemble : public torch::nn::Module {
public:
    Ensemble(int members, int width);
    ~Ensemble() override;

    /// From [eye, member, y, x] to [eye, member, class, y, x]; class 1 is atrophy. The members run as one grouped
    /// network, which is what keeps a GPU busy.
    at::Tensor together(const at::Tensor& maps) const;

    /// The same result from one member after the other, which is faster on a CPU and needs less memory.
    at::Tensor oneByOne(const at::Tensor& maps) const;

    /// The same for one member of a tiled ensemble.
    at::Tensor alone(const at::Tensor& map, int member) const;

    /// Makes `alone` ready, once it is frozen. It must then stay on the CPU.
    void tile();

    /// Copies of its tensors, named and cut by member as in model files.
    NamedTensors stored(at::ScalarType kernelType = at::kFloat) const;

    /// Throws InputError, naming `file`, unless the tensors are exactly those of such a model file.
    void restore(const NamedTensors& tensors, const std::filesystem::path& file);

    void copyMember(int member, const Ensemble& other, int otherMember);

private:
    std::vector<MemberWeights> weightsIn(int groups) const;
    NamedTensors storedViews() const;

    int m_members;
    std::vector<std::shared_ptr<ConvolutionBlock>> m_blocks; ///< in the order in which they run
    at::Tensor m_headKernel;
    at::Tensor m_headBias;
    std::vector<MemberWeights> m_tiledMembers;
};

} // namespace retinacast
