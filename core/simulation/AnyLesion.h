#pragma once

#include "simulation/FundusFrame.h"

namespace retinacast {

enum class LesionStage {
    None,
    Foci,     ///< a few small ones
    Body,     ///< with lobes and satellites
    Cluster,  ///< lobes with bridges of retina between them
    Extensive ///< patches out beyond the arcades
};

/// How far each pixel lies outside atrophy, in mm. It does not grow, and so can take shapes that Atrophy cannot.
Map drawAnyLesion(LesionStage stage, const FundusFrame& frame, Point discMm, Random& random);

} // namespace retinacast
