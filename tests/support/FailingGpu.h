#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace retinacast::test {

struct GpuFailure {
    std::function<void()> raise; ///< throws what LibTorch throws then
    std::string message;         ///< part of what the user should hear
};

/// A GPU that is full (in two ways), too old, failing in cuDNN (in two ways), or broken.
std::vector<GpuFailure> gpuFailures();

/// While it lives, the CPU stands in for a GPU. It fails from inside LibTorch, where a tensor is allocated.
class FailingGpu {
public:
    FailingGpu();
    ~FailingGpu();
    FailingGpu(const FailingGpu&) = delete;
    FailingGpu& operator=(const FailingGpu&) = delete;

    /// Every allocation after so many fails, until the GPU is given up.
    void failAfter(int allocations, const GpuFailure& failure);

    /// Only the next allocation fails, for a test in which another listener hears of it.
    void failOnce(const GpuFailure& failure);

    /// How many allocations the work makes.
    int allocationsOf(const std::function<void()>& work);

    /// What the user has been told.
    std::vector<std::string> messages() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace retinacast::test
