#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// The centre of the strongest patch of a map [B-scan, A-scan] of nearness to the fovea, from 0 to 1. Nothing when no
/// patch is strong enough, or the scan is neither a raster nor a single line.
std::optional<Point> locateFovea(const Scan& scan, const Map& nearness);

/// Such a map from lines alone: how much thinner the retina above the ELM is than on every side. An atrophic hollow
/// can look the same, so it is missing near RPE loss.
Map pitDepth(const Scan& scan, const Segmentation& segmentation);

} // namespace retinacast
