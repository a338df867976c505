#pragma once

#include "base/Progress.h"
#include "layers/Evidence.h"
#include "learning/Device.h"

#include <filesystem>
#include <memory>

namespace retinacast {

class BoundaryNetwork;
template <class Network>
class Deployed;

/// A trained boundary network, behind an interface that is free of LibTorch.
class BoundaryModel {
public:
    /// Throws InputError when the file is no layer model or the device is absent.
    BoundaryModel(const std::filesystem::path& file, Device device);

    /// `picture` comes from BScanFrame. Safe to call from several threads.
    Evidence look(const Map& picture) const;

    /// The same for `count` pictures of one size. Both functions are called on all cores, and for each index once more
    /// if a GPU fails on the way.
    void lookAtEach(int count, const std::function<Map(int index)>& pictureOf,
                    const std::function<void(int index, Evidence)>& use, const Progress& progress) const;

private:
    std::shared_ptr<const Deployed<BoundaryNetwork>> m_network;
};

/// Fills the network from a model file and returns its card. Throws InputError when the file is no layer model.
std::string loadBoundaryNetwork(BoundaryNetwork& network, const std::filesystem::path& file);

} // namespace retinacast
