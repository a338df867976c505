#include "support/FailingGpu.h"

#include "base/Message.h"
#include "learning/Hardware.h"

#include <c10/core/CPUAllocator.h>

#include <atomic>

namespace retinacast::test {
namespace {

constexpr int never = std::numeric_limits<int>::max();

/// One for the whole run, since tensors keep a pointer to their allocator.
struct FailingAllocator : c10::Allocator {
    c10::DataPtr allocate(std::size_t bytes) override {
        if (count++ >= failsFrom) {
            raise();
        }
        return c10::GetDefaultCPUAllocator()->allocate(bytes);
    }
    c10::DeleterFnPtr raw_deleter() const override { return c10::GetDefaultCPUAllocator()->raw_deleter(); }
    void copy_data(void* to, const void* from, std::size_t bytes) const override { default_copy_data(to, from, bytes); }

    std::atomic<int> count = 0;
    std::atomic<int> failsFrom = never;
    std::function<void()> raise;
};

FailingAllocator allocator;

GpuFailure cudaError(int code, const std::string& report, const std::string& message) {
    return {[=] { throw c10::AcceleratorError({"", "", 0}, code, "CUDA error: " + report + "\nAdvice."); }, message};
}

} // namespace

std::vector<GpuFailure> gpuFailures() {
    return {{[] { C10_THROW_ERROR(OutOfMemoryError, "CUDA out of memory."); }, "too little free memory"},
            cudaError(2, "out of memory", "too little free memory"),
            cudaError(209, "no kernel image is available for execution on the device", "the GPU's generation"),
            {[] { C10_THROW_ERROR(Error, "cuDNN error: CUDNN_STATUS_NOT_INITIALIZED"); }, "reported: cuDNN error"},
            {[] { throw std::runtime_error("CUDNN_BACKEND_OPERATION: failed"); }, "reported: CUDNN_BACKEND"},
            cudaError(719, "unspecified launch failure", "reported: CUDA error: unspecified launch failure")};
}

struct FailingGpu::State {
    std::vector<std::string> messages;
    StandInGpu standIn{{.isGpu = true}};
    GpuListener listener{[this](const Message& message) {
        messages.push_back(message.text());
        allocator.failsFrom = never;
    }};
};

FailingGpu::FailingGpu() : m_state(std::make_unique<State>()) {
    c10::SetCPUAllocator(&allocator);
}

FailingGpu::~FailingGpu() {
    allocator.failsFrom = never;
    c10::SetCPUAllocator(c10::GetDefaultCPUAllocator());
}

void FailingGpu::failAfter(int allocations, const GpuFailure& failure) {
    allocator.raise = failure.raise;
    allocator.failsFrom = allocator.count + allocations;
}

void FailingGpu::failOnce(const GpuFailure& failure) {
    const auto raiseOnce = [raise = failure.raise] {
        allocator.failsFrom = never;
        raise();
    };
    failAfter(0, {raiseOnce, failure.message});
}

int FailingGpu::allocationsOf(const std::function<void()>& work) {
    const int before = allocator.count;
    work();
    return allocator.count - before;
}

std::vector<std::string> FailingGpu::messages() const {
    return m_state->messages;
}

} // namespace retinacast::test
