#pragma once

#include <torch/optim/adamw.h>

namespace retinacast {

/// AdamW, except that a wide convolution kernel moves along its orthogonalised momentum (the Muon method), so that
/// rare directions learn as fast as common ones. Steps are scaled to AdamW's size, so its options keep their meaning.
class Muon : public torch::optim::AdamW {
public:
    using AdamW::AdamW;

    at::Tensor step(LossClosure closure = nullptr) override;
};

} // namespace retinacast
