#pragma once

#include "image/Geometry.h"
#include "image/Grid.h"

namespace retinacast {

/// How far a lesion's edge moves in a year at the published rate.
inline constexpr double uniformGrowthMmPerYear = 0.11;

/// The lesion, as shares of pixels, with its edge moved outward by a distance that may be less than a pixel.
Map grownUniformly(const Map& lesion, PixelSize pixel, double distanceMm);

/// Of some parts of a true lesion, how many a forecast has right in at least half of their pixels.
struct Kept {
    int kept = 0;
    int all = 0;

    Kept& operator+=(Kept other) {
        kept += other.kept;
        all += other.all;
        return *this;
    }
};

// Parts of fewer than `leastPixels` are not counted.
Kept holesKept(const Mask& truth, const Mask& forecast, int leastPixels);      ///< islands of retina in a lesion
Kept satellitesKept(const Mask& truth, const Mask& forecast, int leastPixels); ///< every focus but the largest

} // namespace retinacast
