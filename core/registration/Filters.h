#pragma once

#include "image/Geometry.h"
#include "image/Grid.h"

namespace retinacast {

/// A Gaussian mean of the values that are not missing. It reaches into gaps, and is missing only far from any value.
Map smoothed(const Map& map, double sigmaPixels);

/// The connected parts of a mask, numbered from 1; 0 is the background.
struct Components {
    Grid<int> labels;
    std::vector<int> sizes; ///< in pixels, by label; entry 0 is the background's

    int count() const { return static_cast<int>(sizes.size()) - 1; }
    int sizeOf(int label) const { return sizes[static_cast<std::size_t>(label)]; }
};

enum class Touching { Sides, SidesAndCorners };

Components componentsOf(const Mask& mask, Touching touching = Touching::SidesAndCorners);

/// From each pixel's centre to that of the nearest pixel of the mask, in µm; infinite when the mask is empty.
Map distanceUmTo(const Mask& mask, PixelSize size);

Mask dilated(const Mask& mask, PixelSize size, double radiusUm);

} // namespace retinacast
