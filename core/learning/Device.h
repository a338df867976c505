#pragma once

#include <string>

namespace retinacast {

/// Where a network runs. Automatic is CUDA when there is a GPU, otherwise the CPU.
enum class Device { Automatic, Cpu, Cuda };

/// "CPU" or "CUDA". Throws InputError when CUDA is asked for and absent.
std::string nameOf(Device device);

} // namespace retinacast
