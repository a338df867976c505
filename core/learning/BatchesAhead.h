#pragma once

#include "learning/Hardware.h"

#include <ATen/core/Tensor.h>

#include <deque>
#include <future>

namespace retinacast {

using BatchTensors = std::vector<at::Tensor>;

/// Hands out the batches of a run of steps on the processor. While a GPU trains, the idle cores make the coming ones.
class BatchesAhead {
public:
    /// `make` gives a step's batch on the CPU, and may be called from several threads.
    BatchesAhead(std::function<BatchTensors(int step)> make, const Processor& processor, int firstStep, int steps);

    BatchTensors next();

private:
    BatchTensors makeAndSend(int step) const;

    std::function<BatchTensors(int step)> m_make;
    Processor m_processor;
    int m_unstartedStep;
    int m_steps;
    std::deque<std::future<BatchTensors>> m_started; ///< last, so that it waits for them before the rest is gone
};

} // namespace retinacast
