#pragma once

#include "layers/Evidence.h"
#include "learning/Device.h"

#include <filesystem>
#include <memory>

namespace retinacast {

class BoundaryNetwork;

/// A trained boundary network, behind an interface that is free of LibTorch.
class BoundaryModel {
public:
    /// Throws InputError when the file is no layer model or the device is absent.
    BoundaryModel(const std::filesystem::path& file, Device device);

    /// `picture` comes from BScanFrame. Safe to call from several threads.
    Evidence look(const Map& picture) const;

private:
    std::shared_ptr<BoundaryNetwork> m_network;
};

/// Fills the network from a model file and returns its card. Throws InputError when the file is no layer model.
std::string loadBoundaryNetwork(BoundaryNetwork& network, const std::filesystem::path& file);

} // namespace retinacast
