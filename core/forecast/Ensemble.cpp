#include "forecast/Ensemble.h"

#include "forecast/WinogradConvolution.h"
#include "learning/ConvolutionBlock.h"

namespace retinacast {
namespace {

constexpr std::size_t levels = 3;

struct Block : ConvolutionBlock {
    Block(int inputs, int outputs) : ConvolutionBlock(torch::nn::Conv2dOptions(inputs, outputs, 5).padding(2)) {}

    std::optional<WinogradConvolution> winograd; ///< kept for a wide block, once it is frozen
};

template <class T, class... Arguments>
std::shared_ptr<T> append(torch::nn::Module& list, Arguments... arguments) {
    return list.register_module(std::to_string(list.children().size()), std::make_shared<T>(arguments...));
}

} // namespace

/// Holds one member's tensors. MemberGroup runs them.
class MemberNetwork : public torch::nn::Module {
public:
    explicit MemberNetwork(int width) {
        const auto encoders = register_module("encoders", std::make_shared<Module>());
        for (std::size_t level = 0; level < levels; ++level) {
            blocks.push_back(append<Block>(*encoders, level == 0 ? 1 : width, width));
        }
        blocks.push_back(register_module("bottleneck", std::make_shared<Block>(width, width)));
        const auto decoders = register_module("decoders", std::make_shared<Module>());
        for (std::size_t level = 0; level < levels; ++level) {
            blocks.push_back(append<Block>(*decoders, 2 * width, width));
        }
        head = register_module("head", torch::nn::Conv2d(width, 2, 1));
    }

    std::vector<std::shared_ptr<Block>> blocks; ///< in the order in which they run
    torch::nn::Conv2d head{nullptr};
};

namespace {

/// Runs members side by side, each in its own group of channels.
class MemberGroup {
public:
    MemberGroup(std::vector<MemberNetwork*> members, c10::Device device)
        : m_members(std::move(members)), m_count(std::ssize(m_members)), m_device(device) {}

    at::Tensor run(at::Tensor x) const {
        std::array<at::Tensor, levels> skips;
        std::array<at::Tensor, levels> indices;
        std::size_t next = 0;
        if (m_count == 1) { // the CPU's convolutions work in this layout, and would convert every other one
            x = x.clone(at::MemoryFormat::ChannelsLast);
        }
        for (std::size_t level = 0; level < levels; ++level) {
            skips[level] = block(next++, x);
            std::tie(x, indices[level]) = at::max_pool2d_with_indices(skips[level], 2);
        }
        x = block(next++, x);
        for (std::size_t level = levels; level-- > 0;) {
            x = block(next++, joined(unpooled(x, indices[level]), skips[level]));
        }
        x = at::conv2d(x, gathered([](MemberNetwork& member) { return member.head->weight; }),
                       gathered([](MemberNetwork& member) { return member.head->bias; }), 1, at::IntArrayRef{0}, 1,
                       m_count);
        return x.to(at::kFloat).unflatten(1, {m_count, 2});
    }

private:
    template <class Pick>
    at::Tensor gathered(Pick pick) const {
        std::vector<at::Tensor> parts;
        parts.reserve(m_members.size());
        for (MemberNetwork* member : m_members) {
            parts.push_back(pick(*member).to(m_device));
        }
        return m_count == 1 ? parts.front() : at::cat(parts);
    }

    at::Tensor block(std::size_t index, const at::Tensor& input) const {
        const Block& first = *m_members.front()->blocks[index];
        const bool suitsWinograd = m_count == 1 && WinogradConvolution::suits(input);
        if (suitsWinograd && first.winograd) {
            return (*first.winograd)(input).relu_();
        }
        const auto of = [&](auto pick) { return gathered([&](MemberNetwork& m) { return pick(*m.blocks[index]); }); };
        const auto convolved = [&](const at::Tensor& bias) {
            const at::Tensor kernel = of([](Block& b) { return b.conv->weight; });
            return suitsWinograd ? WinogradConvolution(kernel, bias)(input)
                                 : at::conv2d(input, kernel, bias, 1, at::IntArrayRef{2}, 1, m_count);
        };
        const at::Tensor shift = of([](Block& b) { return b.norm->bias; });
        if (first.isFolded) {
            return convolved(shift).relu_();
        }
        const at::Tensor mean = of([](Block& b) { return b.norm->running_mean; });
        const at::Tensor variance = of([](Block& b) { return b.norm->running_var; });
        const bool training = m_members.front()->is_training();
        const at::Tensor x = at::batch_norm(convolved(of([](Block& b) { return b.conv->bias; })),
                                            of([](Block& b) { return b.norm->weight; }), shift, mean, variance,
                                            training, 0.1, 1e-5, true);
        if (training && m_count > 1) { // the statistics that were just updated are copies
            for (std::int64_t place = 0; MemberNetwork* member : m_members) {
                member->blocks[index]->norm->running_mean.copy_(mean.view({m_count, -1})[place]);
                member->blocks[index]->norm->running_var.copy_(variance.view({m_count, -1})[place++]);
            }
        }
        return x.relu_();
    }

    static at::Tensor unpooled(const at::Tensor& x, const at::Tensor& indices) {
        // Mixed precision would widen this mere copy, and all that follows it, to float32.
        const c10::impl::ExcludeDispatchKeyGuard sameType(c10::autocast_dispatch_keyset);
        return at::max_unpool2d(x, indices, {2 * x.size(2), 2 * x.size(3)});
    }

    at::Tensor joined(const at::Tensor& x, const at::Tensor& skip) const {
        if (m_count == 1) {
            return at::cat({x, skip}, 1);
        }
        return at::cat({x.unflatten(1, {m_count, -1}), skip.unflatten(1, {m_count, -1})}, 2).flatten(1, 2);
    }

    std::vector<MemberNetwork*> m_members;
    std::int64_t m_count;
    c10::Device m_device;
};

} // namespace

Ensemble::Ensemble(int members, int width) {
    const auto list = register_module("members", std::make_shared<Module>());
    for (int index = 0; index < members; ++index) {
        m_members.push_back(append<MemberNetwork>(*list, width));
    }
}

at::Tensor Ensemble::together(const at::Tensor& maps, std::span<const int> members) const {
    std::vector<MemberNetwork*> networks;
    for (const int index : members) {
        networks.push_back(m_members.at(static_cast<std::size_t>(index)).get());
    }
    return MemberGroup(std::move(networks), maps.device()).run(maps);
}

at::Tensor Ensemble::oneByOne(const at::Tensor& maps, std::span<const int> members) const {
    std::vector<at::Tensor> answers;
    answers.reserve(members.size());
    for (std::size_t place = 0; place < members.size(); ++place) {
        answers.push_back(together(maps.narrow(1, static_cast<std::int64_t>(place), 1), members.subspan(place, 1)));
    }
    return at::cat(answers, 1);
}

void Ensemble::freeze() {
    retinacast::freeze(*this);
    for (const auto& member : m_members) {
        for (const auto& block : member->blocks) {
            if (block->conv->options.in_channels() >= WinogradConvolution::fewestChannels) {
                block->winograd.emplace(block->conv->weight.detach().cpu(), block->norm->bias.detach().cpu());
            }
        }
    }
}

torch::nn::Module& Ensemble::member(int index) {
    return *m_members.at(static_cast<std::size_t>(index));
}

} // namespace retinacast
