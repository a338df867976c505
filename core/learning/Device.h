#pragma once

namespace retinacast {

/// Where a network runs. Automatic is CUDA when there is a GPU, otherwise the CPU.
enum class Device { Automatic, Cpu, Cuda };

} // namespace retinacast
