#pragma once

#include <span>
#include <vector>

namespace retinacast {

// `share` is from 0 to 1. Values that are NaN are left out, and the result is NaN when none remain.

/// Interpolates linearly between ranks, as NumPy does. For every statistic that is reported.
double quantileOf(std::vector<double> values, double share);

/// The value of the nearest rank, and of two the higher. For limits and fits that must be one of the values.
float rankedValue(std::span<const float> values, double share);
double rankedValue(std::span<const double> values, double share);

} // namespace retinacast
