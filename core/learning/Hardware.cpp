#include "learning/Hardware.h"

#include "eye/Message.h"

#include <ATen/Version.h>
#include <ATen/autocast_mode.h>
#include <ATen/cpu/Utils.h>
#include <torch/cuda.h>

namespace retinacast {
namespace {

/// Asks LibTorch too, which ATEN_CPU_CAPABILITY=avx2 tells to behave as on an older CPU.
bool cpuHasBfloat16() {
    return at::cpu::is_avx512_bf16_supported() && at::get_cpu_capability() == "AVX512";
}

} // namespace

c10::Device torchDevice(Device device) {
    // It is never chosen for our sizes, but it complains on a CPU without AVX2.
    at::globalContext().setUserEnabledNNPACK(false);
    if (device != Device::Cpu && torch::cuda::is_available()) {
        // TensorFloat-32 keeps ten bits, which would make results depend on the machine.
        at::globalContext().setAllowTF32CuDNN(false);
        return c10::kCUDA;
    }
    if (device == Device::Cuda) {
        throw InputError(Message("CUDA was asked for, but this machine or this build has no usable GPU."));
    }
    return c10::kCPU;
}

std::string nameOf(Device device) {
    return torchDevice(device).is_cuda() ? "CUDA" : "CPU";
}

Bfloat16Scope::Bfloat16Scope(c10::Device device) : m_type(device.type()) {
    at::autocast::set_autocast_dtype(m_type, at::kBFloat16);
    at::autocast::set_autocast_enabled(m_type, device.is_cuda() || cpuHasBfloat16());
}

Bfloat16Scope::~Bfloat16Scope() {
    at::autocast::set_autocast_enabled(m_type, false);
    at::autocast::clear_cache(); // it holds copies of weights that the next step changes
}

} // namespace retinacast
