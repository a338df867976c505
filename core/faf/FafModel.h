#pragma once

#include "faf/FafEvidence.h"
#include "image/Geometry.h"
#include "learning/Device.h"

#include <filesystem>
#include <memory>

namespace retinacast {

class FafNetwork;
template <class Network>
class Deployed;

/// A trained FAF network, behind an interface that is free of LibTorch.
class FafModel {
public:
    /// Throws InputError when the file is no FAF model or the device is absent.
    FafModel(const std::filesystem::path& file, Device device);

    /// `grey` is missing outside the camera's field. A mirrored picture gives the mirrored evidence. Safe to call from
    /// several threads.
    FafEvidence look(const Map& grey, PixelSize size) const;

private:
    std::shared_ptr<const Deployed<FafNetwork>> m_network;
};

} // namespace retinacast
