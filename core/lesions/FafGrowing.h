#pragma once

#include "lesions/FafDarkness.h"
#include "lesions/FafMarks.h"
#include "registration/Vessels.h"

// The grader's Grow tool.
namespace retinacast {

/// The maps have pixels of at least 10 µm, so they may be smaller than the FAF.
struct GrowingMaps {
    int fafRows = 0;
    int fafColumns = 0;
    PixelSize pixelSize; ///< of the maps
    Affine fromFaf;      ///< to pixels of the maps
    Map darkness;
    Mask mainVessels; ///< where a wide vessel runs, or might run unseen
};

GrowingMaps growingMapsOf(const Picture& faf, const Vessels& vessels, const DarknessScale& scale);

/// A darkness to begin with, a little under that around the seed: real atrophy has no one darkness.
double darknessToGrowFrom(const GrowingMaps& faf, Point seed);

/// The patch at least this dark around `seed`, in pixels of the FAF. It does not run along vessels or across the
/// lines, but may be at the disc or the fovea. Empty when the seed is not in such a patch.
Mask grownFrom(const GrowingMaps& faf, Point seed, double leastDarkness, std::span<const BlockingLine> lines = {});

} // namespace retinacast
