#pragma once

#include "image/Geometry.h"
#include "simulation/Random.h"

#include <vector>

namespace retinacast {

/// A short, straight piece of a retinal vessel, in mm from the fovea.
struct VesselSegment {
    Point fromMm;
    Point toMm;
    double radiusMm = 0;
    bool vein = false;

    double distanceMm(Point mm) const; ///< to its centre line
};

/// Arteries and veins that leave the disc, arch around the macula and branch, out to the edge of a 55° picture.
std::vector<VesselSegment> growVessels(Point discMm, Random& random);

} // namespace retinacast
