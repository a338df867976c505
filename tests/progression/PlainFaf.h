#pragma once

#include "simulation/SimulatedFundus.h"

namespace retinacast::test {

/// With dark, sharp atrophy and no QDAF: for tests of what follows from an outline, not of the outlining.
inline SimulatedFaf plainFafOf(const SimulatedEye& eye, int months, const FundusCamera& camera = {}) {
    FafLook look = fafLookOf(eye);
    look.atrophy.glow = 0.05;
    look.atrophy.edgeMm = 0.015;
    look.atrophy.frayMm = 0.005;
    look.atrophy.paleEdge = look.atrophy.remnants = look.atrophy.haloDepth = look.atrophy.haloMottling = 0;
    look.dimming.depth = 0;
    return photographFaf(eye, look, months, camera);
}

} // namespace retinacast::test
