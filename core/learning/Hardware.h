#pragma once

#include "learning/Device.h"

#include <c10/core/Device.h>

namespace retinacast {

/// Throws InputError when CUDA is asked for and absent.
c10::Device torchDevice(Device device);

/// While it lives, this thread's convolutions run in bfloat16, if the device has instructions for it.
class Bfloat16Scope {
public:
    explicit Bfloat16Scope(c10::Device device);
    ~Bfloat16Scope();
    Bfloat16Scope(const Bfloat16Scope&) = delete;
    Bfloat16Scope& operator=(const Bfloat16Scope&) = delete;

private:
    c10::DeviceType m_type;
};

} // namespace retinacast
