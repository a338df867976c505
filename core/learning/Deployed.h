#pragma once

#include "learning/Hardware.h"

#include <memory>

namespace retinacast {

/// A frozen network on its device. Beside a GPU's copy there is one on the CPU, since a GPU that has failed gives
/// nothing back.
template <class Network>
class Deployed {
public:
    /// `make` gives the network, frozen and on the CPU. Throws InputError when CUDA is asked for and absent.
    Deployed(Device device, const std::function<std::unique_ptr<Network>()>& make) : m_onCpu(make()) {
        m_onCpu->tile();
        runOn(device, [&](const Processor& processor) {
            if (processor.isGpu) {
                std::unique_ptr<Network> copy = make();
                copy->to(processor.device);
                m_onGpu = std::move(copy);
            }
        });
    }

    /// As runOn does.
    void run(const std::function<void(Network&, const Processor&)>& work) const {
        runOn(m_onGpu ? Device::Automatic : Device::Cpu,
              [&](const Processor& processor) { work(processor.isGpu ? *m_onGpu : *m_onCpu, processor); });
    }

private:
    std::unique_ptr<Network> m_onCpu;
    std::unique_ptr<Network> m_onGpu;
};

} // namespace retinacast
