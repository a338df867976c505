#pragma once

#include "learning/Device.h"

#include <c10/core/Device.h>

namespace retinacast {

struct Processor {
    c10::Device device = c10::kCPU;
    bool isGpu = false; ///< then work comes in few, large pieces, and nothing waits for a result that it can do without
    bool hasBfloat16 = false; ///< instructions for it
};

/// Throws InputError when CUDA is asked for and absent.
Processor processorFor(Device device);

/// Runs `work` there. If LibTorch fails on a GPU, the GPU is given up and `work` runs again on the CPU. So it must
/// start from what the CPU holds, and leave its results there. Throws InputError when CUDA is asked for and absent.
void runOn(Device device, const std::function<void(const Processor&)>& work);

/// While it lives, this processor takes the place of the machine's GPU, untried. With it, checks compare precisions,
/// and tests take a GPU's paths on the CPU.
class StandInGpu {
public:
    explicit StandInGpu(const Processor& processor);
    ~StandInGpu();
    StandInGpu(const StandInGpu&) = delete;
    StandInGpu& operator=(const StandInGpu&) = delete;
};

/// While it lives, this thread's convolutions run in bfloat16, if the processor has instructions for it.
class Bfloat16Scope {
public:
    explicit Bfloat16Scope(const Processor& processor);
    ~Bfloat16Scope();
    Bfloat16Scope(const Bfloat16Scope&) = delete;
    Bfloat16Scope& operator=(const Bfloat16Scope&) = delete;

private:
    c10::DeviceType m_type;
};

} // namespace retinacast
