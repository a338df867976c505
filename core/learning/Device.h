#pragma once

#include <functional>
#include <string>

namespace retinacast {

class Message;

/// Where a network runs. Automatic is CUDA when there is a GPU, otherwise the CPU.
enum class Device { Automatic, Cpu, Cuda };

/// "CPU" or "GPU": where the next network would run. Throws InputError when CUDA is asked for and absent.
std::string nameOf(Device device);

/// A GPU that is too old, full or failing is given up until the program ends, and its work is done again on the CPU.
/// While this object lives, `tell` hears why: once, on any thread. There is one at a time, and it must run no network.
class GpuListener {
public:
    explicit GpuListener(std::function<void(const Message&)> tell);
    ~GpuListener();
    GpuListener(const GpuListener&) = delete;
    GpuListener& operator=(const GpuListener&) = delete;
};

} // namespace retinacast
