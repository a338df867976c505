#include "learning/Hardware.h"

#include "base/Message.h"
#include "base/Progress.h"

#include <ATen/Version.h>
#include <ATen/autocast_mode.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/ones.h>
#include <torch/cuda.h>

#include <mutex>

namespace retinacast {
namespace {

// Of cudaError_t.
constexpr int cudaOutOfMemory = 2;
constexpr int cudaNoKernelForDevice = 209;

Processor cpu() {
#ifdef __x86_64__
    // Asks LibTorch too, which ATEN_CPU_CAPABILITY=avx2 tells to behave as on an older CPU.
    return {.hasBfloat16 = __builtin_cpu_supports("avx512bf16") && at::get_cpu_capability() == "AVX512"};
#else
    return {};
#endif
}

Message whyGivenUp(const std::exception& error) {
    const auto* fromCuda = dynamic_cast<const c10::AcceleratorError*>(&error);
    const int code = fromCuda != nullptr ? fromCuda->get_error_code() : 0;
    if (code == cudaOutOfMemory || dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr) {
        return Message("The GPU has too little free memory, so the networks run on the CPU.");
    }
    if (code == cudaNoKernelForDevice) {
        return Message("This build does not support the GPU's generation, so the networks run on the CPU.");
    }
    const std::string report = error.what();
    return Message("The GPU failed, so the networks run on the CPU. It reported: %1",
                   report.substr(0, report.find('\n')));
}

/// Not all that LibTorch throws is a c10::Error; cuDNN has a class of its own.
bool mayBeTheGpus(const std::exception& error) {
    return dynamic_cast<const ExplainedError*>(&error) == nullptr &&
           dynamic_cast<const Cancelled*>(&error) == nullptr && dynamic_cast<const std::bad_alloc*>(&error) == nullptr;
}

/// The program's one GPU.
class Gpu {
public:
    static Gpu& instance() {
        static Gpu gpu;
        return gpu;
    }

    std::optional<Processor> ifUsable(bool isRequired) {
        const std::scoped_lock lock(m_guard);
        if (isRequired && !isPresent()) {
            throw InputError(Message("CUDA was asked for, but this machine or this build has no usable GPU."));
        }
        if (!std::exchange(m_isTried, true)) {
            tryOut();
        }
        return m_usable;
    }

    void giveUp(const std::exception& error) {
        const std::scoped_lock lock(m_guard);
        if (std::exchange(m_usable, std::nullopt)) { // several threads may fail at once
            tell(whyGivenUp(error));
        }
    }

    void replaceWith(const std::optional<Processor>& standIn) {
        const std::scoped_lock lock(m_guard);
        m_standIn = standIn;
        m_isTried = false;
        m_usable.reset();
        m_untold.reset();
    }

    void setListener(std::function<void(const Message&)> listener) {
        const std::scoped_lock lock(m_guard);
        m_listener = std::move(listener);
        if (const std::optional<Message> untold = std::exchange(m_untold, std::nullopt)) {
            tell(*untold);
        }
    }

private:
    Gpu() {
        at::Context& context = at::globalContext();
        // It is never chosen for our sizes, but it complains on a CPU without AVX2.
        context.setUserEnabledNNPACK(false);
        // TensorFloat-32 keeps ten bits, which would make results depend on the machine.
        context.setAllowTF32CuDNN(false);
        context.setDeterministicCuDNN(true);
    }

    bool isPresent() const { return m_standIn || torch::cuda::is_available(); }

    /// One convolution needs the context, a kernel of LibTorch's and cuDNN, where an old or full GPU fails.
    void tryOut() try {
        const at::CUDAHooksInterface& cuda = at::detail::getCUDAHooks();
        if (isPresent()) {
            const Processor gpu =
                m_standIn ? *m_standIn : Processor{c10::kCUDA, true, cuda.supportsBFloat16ConvolutionWithCuDNNv8()};
            const at::Tensor ones = at::ones({2, 2, 3, 3}, gpu.device);
            at::conv2d(ones, ones).cpu();
            m_usable = gpu;
        } else if (cuda.isBuilt()) {
            tell(Message("No NVIDIA GPU with a suitable driver was found, so the networks run on the CPU."));
        }
    } catch (const std::exception& error) {
        tell(whyGivenUp(error));
    }

    void tell(const Message& message) {
        if (m_listener) {
            m_listener(message);
        } else {
            m_untold = message;
        }
    }

    std::mutex m_guard;
    std::optional<Processor> m_standIn;
    bool m_isTried = false;
    std::optional<Processor> m_usable;
    std::function<void(const Message&)> m_listener;
    std::optional<Message> m_untold;
};

} // namespace

Processor processorFor(Device device) {
    Gpu& gpu = Gpu::instance(); // which also sets LibTorch up for the CPU
    return device == Device::Cpu ? cpu() : gpu.ifUsable(device == Device::Cuda).value_or(cpu());
}

void runOn(Device device, const std::function<void(const Processor&)>& work) {
    const Processor processor = processorFor(device);
    try {
        work(processor);
        return;
    } catch (const std::exception& error) {
        if (!processor.isGpu || !mayBeTheGpus(error)) {
            throw;
        }
        Gpu::instance().giveUp(error);
    }
    work(cpu());
}

std::string nameOf(Device device) {
    return processorFor(device).isGpu ? "GPU" : "CPU";
}

GpuListener::GpuListener(std::function<void(const Message&)> tell) {
    Gpu::instance().setListener(std::move(tell));
}

GpuListener::~GpuListener() {
    Gpu::instance().setListener({});
}

StandInGpu::StandInGpu(const Processor& processor) {
    Gpu::instance().replaceWith(processor);
}

StandInGpu::~StandInGpu() {
    Gpu::instance().replaceWith(std::nullopt);
}

Bfloat16Scope::Bfloat16Scope(const Processor& processor) : m_type(processor.device.type()) {
    at::autocast::set_autocast_dtype(m_type, at::kBFloat16);
    at::autocast::set_autocast_enabled(m_type, processor.hasBfloat16);
}

Bfloat16Scope::~Bfloat16Scope() {
    at::autocast::set_autocast_enabled(m_type, false);
    at::autocast::clear_cache(); // it holds copies of weights that the next step changes
}

} // namespace retinacast
