#pragma once

#include "base/Progress.h"
#include "eye/Scan.h"
#include "learning/Device.h"

#include <memory>

namespace retinacast {

class BoundaryModel;

/// Finds the six boundaries with a network and shortest paths. Cheap to copy, and safe to use from several threads.
class Segmenter {
public:
    /// Throws InputError when the file is no layer model or the device is absent.
    explicit Segmenter(const std::filesystem::path& modelFile, Device device = Device::Automatic);

    /// Lines, their confidence, EZ and RPE presence, and a raster's fovea. Throws InputError when the scan has no
    /// scale.
    Segmentation segment(const Scan& scan, const Progress& progress = {}) const;

    /// The line `current` of one B-scan, solved again near `anchor` (x an A-scan, y a row) so that it passes through
    /// that point. Further away it stays as it was. The caller restores the order of the lines.
    std::vector<float> lineThrough(const Scan& scan, int bscan, Boundary boundary, std::span<const float> current,
                                   Point anchor) const;

private:
    std::shared_ptr<const BoundaryModel> m_model;
};

} // namespace retinacast
