#pragma once

#include "image/Geometry.h"

#include <algorithm>
#include <cstdint>

namespace retinacast {

/// 0 before `from`, 1 past `to`, and smooth between. `from` may be the larger one.
inline double smoothStep(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

inline double bell(double distance, double deviation) {
    return std::exp(-0.5 * distance * distance / (deviation * deviation));
}

inline Point unitVector(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// A smooth random field with mean 0 and a deviation of about 1, whose features are one unit across.
double smoothNoise(std::uint64_t seed, Point at);

inline double smoothNoise(std::uint64_t seed, double at) {
    return smoothNoise(seed, {at, 0});
}

/// Round bumps scattered over the plane, at most one per square cell.
struct Bumps {
    std::uint64_t seed = 0;
    double cellMm = 1;  ///< also the largest diameter
    double density = 0; ///< the share of cells that have one

    /// 0 between the bumps, and up to 1 on the largest. `thinning` scales the density at this place.
    double heightAt(Point mm, double thinning = 1) const;
};

} // namespace retinacast
