#include "learning/BatchesAhead.h"

#include <ATen/Parallel.h>
#include <omp.h>

namespace retinacast {

BatchesAhead::BatchesAhead(std::function<BatchTensors(int step)> make, const Processor& processor, int firstStep,
                           int steps)
    : m_make(std::move(make)), m_processor(processor), m_unstartedStep(firstStep), m_steps(steps) {}

BatchTensors BatchesAhead::next() {
    if (!m_processor.isGpu) {
        return m_make(m_unstartedStep++);
    }
    const int ahead = std::clamp(at::get_num_threads() - 1, 2, 32); // one core feeds the GPU
    while (std::ssize(m_started) < ahead && m_unstartedStep < m_steps) {
        m_started.push_back(std::async(std::launch::async, &BatchesAhead::makeAndSend, this, m_unstartedStep++));
    }
    BatchTensors batch = m_started.front().get();
    m_started.pop_front();
    return batch;
}

BatchTensors BatchesAhead::makeAndSend(int step) const {
    // Each batch gets one core. LibTorch would give this thread all of them again when it is first used here.
    at::internal::lazy_init_num_threads();
    omp_set_num_threads(1);
    BatchTensors batch = m_make(step);
    for (at::Tensor& tensor : batch) {
        tensor = tensor.to(m_processor.device);
    }
    return batch;
}

} // namespace retinacast
