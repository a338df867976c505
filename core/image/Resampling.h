#pragma once

#include "image/Grid.h"

namespace retinacast {

/// One axis of a resampled map: `count` new pixels, each `step` old ones wide. The first begins at `start`, counted
/// from the outer edge of old pixel 0.
struct AxisSampling {
    int count = 0;
    double step = 1;
    double start = 0;
};

/// Linear resampling, anti-aliased when shrinking. A new pixel is missing where its centre lies outside the map or
/// most of its weight falls on missing values; otherwise missing values are left out of its mean.
Map resampled(const Map& map, AxisSampling rows, AxisSampling columns);

/// The same area in another number of pixels.
Map resized(const Map& map, int rows, int columns);

} // namespace retinacast
