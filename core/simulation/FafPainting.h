#pragma once

#include "simulation/FafLook.h"
#include "simulation/FundusFrame.h"

namespace retinacast {

/// Where things are in one eye on one day. The maps have the frame's pixels.
struct FafScene {
    std::uint64_t seed = 0; ///< of every texture and spot, so that they stay in place from visit to visit
    FundusFrame frame;
    Map outsideAtrophyMm; ///< negative inside
    Map vesselShadows;
    Map flecks; ///< 0 to 1, for those that an OCT shows too; may be empty
    Point discMm;
    double discRadiusMm = 0;
};

/// The retina's own light, and what is true of each pixel, as a share from 0 to 1.
struct PaintedFaf {
    Map glow; ///< 1 for healthy retina
    Map atrophy;
    Map dimming; ///< poorly demarcated; it goes on under the atrophy
    Map flecks;
    Map disc; ///< with its crescent
};

PaintedFaf paintFaf(const FafScene& scene, const FafLook& look);

} // namespace retinacast
