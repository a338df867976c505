#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// A band thinner than this is lost: its line rests on the next one below.
inline constexpr double lostBandBelowUm = 2;

/// Takes lines from a file or a person at their word: confidence 1, a band lost where its slab is collapsed, and the
/// fovea found from them. Throws InputError when they do not fit the scan or cross, or the scan has no scale.
Segmentation segmentationFrom(const Scan& scan, Layers layers);

} // namespace retinacast
