#include "forecast/Ensemble.h"

#include "forecast/MemberPass.h"
#include "learning/ConvolutionBlock.h"

#include <format>

namespace retinacast {

Ensemble::Ensemble(int members, int width) : m_members(members) {
    using torch::nn::Conv2dOptions;
    const auto add = [&](Module& parent, const std::string& name, int inputs) {
        // The normalisation would take any bias away again.
        const auto options = Conv2dOptions(members * inputs, members * width, 5).groups(members).bias(false);
        m_blocks.push_back(parent.register_module(name, std::make_shared<ConvolutionBlock>(options)));
        m_blocks.back()->conv->weight.set_data(channelsLast(m_blocks.back()->conv->weight));
    };
    const auto encoders = register_module("encoders", std::make_shared<Module>());
    for (std::size_t level = 0; level < memberLevels; ++level) {
        add(*encoders, std::to_string(level), level == 0 ? 1 : width);
    }
    add(*this, "bottleneck", width);
    const auto decoders = register_module("decoders", std::make_shared<Module>());
    for (std::size_t level = 0; level < memberLevels; ++level) {
        add(*decoders, std::to_string(level), 2 * width);
    }
    const auto head =
        register_module("head", torch::nn::Conv2d(Conv2dOptions(members * width, members * 2, 1).groups(members)));
    m_headKernel = head->weight;
    m_headBias = head->bias;
}

Ensemble::~Ensemble() = default;

at::Tensor Ensemble::together(const at::Tensor& maps) const {
    return activationsOf(weightsIn(1).front(), maps);
}

at::Tensor Ensemble::oneByOne(const at::Tensor& maps) const {
    std::vector<at::Tensor> answers;
    for (const MemberWeights& member : weightsIn(m_members)) {
        answers.push_back(activationsOf(member, maps.narrow(1, std::ssize(answers), 1)));
    }
    return at::cat(answers, 1);
}

at::Tensor Ensemble::alone(const at::Tensor& map, int member) const {
    return activationsOf(m_tiledMembers.at(member), map);
}

void Ensemble::tile() {
    const at::NoGradGuard noGradients;
    m_tiledMembers = weightsIn(m_members);
    for (MemberWeights& member : m_tiledMembers) {
        for (std::size_t index = 0; BlockWeights& block : member.blocks) {
            const Sequel sequel = index++ < memberLevels ? Sequel::ReluAndPooling : Sequel::Relu;
            block.tiled = tiledFrom(block.kernel, block.shift, 1, 2, sequel);
        }
        member.tiledHead = tiledFrom(member.headKernel, member.headBias, 1, 0, Sequel::None);
    }
}

NamedTensors Ensemble::stored(at::ScalarType kernelType) const {
    return copiesOf(storedViews(), kernelType);
}

void Ensemble::restore(const NamedTensors& tensors, const std::filesystem::path& file) {
    const NamedTensors views = storedViews();
    loadTensors(views, tensors, file);
    for (constexpr std::string_view bias = "conv.bias"; const auto& [name, tensor] : views) {
        if (name.ends_with(bias)) {
            views.at(name.substr(0, name.size() - bias.size()) + "norm.running_mean").sub_(tensor);
        }
    }
}

void Ensemble::copyMember(int member, const Ensemble& other, int otherMember) {
    const NamedTensors others = stateOf(other);
    for (const auto& [name, tensor] : stateOf(*this)) {
        if (tensor.dim() > 0) {
            tensor.detach().chunk(m_members)[member].copy_(
                others.at(name).detach().chunk(other.m_members)[otherMember]);
        }
    }
}

/// Views, through which gradients and new statistics reach the whole tensors.
std::vector<MemberWeights> Ensemble::weightsIn(int groups) const {
    std::vector<MemberWeights> all(groups);
    const auto shareOut = [&](const at::Tensor& whole, auto placeIn) {
        const std::vector<at::Tensor> parts = groups == 1 ? std::vector{whole} : whole.chunk(groups);
        for (int group = 0; group < groups; ++group) {
            std::invoke(placeIn, all[group]) = parts[group];
        }
    };
    for (MemberWeights& weights : all) {
        weights.members = m_members / groups;
        weights.isTraining = is_training();
        weights.blocks.resize(m_blocks.size());
    }
    for (std::size_t index = 0; const auto& block : m_blocks) {
        const auto shareOutTo = [&](at::Tensor BlockWeights::* part, const at::Tensor& whole) {
            shareOut(whole, [&](MemberWeights& weights) -> at::Tensor& { return weights.blocks[index].*part; });
        };
        shareOutTo(&BlockWeights::kernel, block->conv->weight);
        shareOutTo(&BlockWeights::shift, block->norm->bias);
        if (!block->isFolded) {
            shareOutTo(&BlockWeights::gain, block->norm->weight);
            shareOutTo(&BlockWeights::mean, block->norm->running_mean);
            shareOutTo(&BlockWeights::variance, block->norm->running_var);
        }
        ++index;
    }
    shareOut(m_headKernel, &MemberWeights::headKernel);
    shareOut(m_headBias, &MemberWeights::headBias);
    return all;
}

/// A model file gives each convolution a bias, as the published network does. Those are zeros of their own.
NamedTensors Ensemble::storedViews() const {
    NamedTensors views;
    for (const auto& [name, whole] : stateOf(*this)) {
        for (int member = 0; member < m_members; ++member) {
            const std::string own = std::format("members.{}.{}", member, name);
            const at::Tensor& part = views[own] = whole.dim() > 0 ? whole.detach().chunk(m_members)[member] : whole;
            if (own.ends_with("conv.weight")) {
                views[own.substr(0, own.rfind('.')) + ".bias"] = at::zeros(part.size(0), part.options());
            }
        }
    }
    return views;
}

} // namespace retinacast
