#pragma once

#include "image/Grid.h"

namespace retinacast {

/// What the network sees in a FAF. Each map covers the whole picture in pixels of its own, and holds log-odds.
struct FafEvidence {
    Map grey; ///< what it was shown, in the pixels of `ddaf`; missing outside the field
    Map ddaf;

    // These have half as many pixels each way.
    Map qdaf;
    Map flecks;
    Map disc;   ///< with its crescent
    Map fovea;  ///< of a bell around it
    Map unseen; ///< too dark to judge, or no retina

    // The log-odds that the whole picture cannot be graded.
    float dark = 0;
    float blurred = 0;
    float foreign = 0; ///< it is no FAF

    /// The integral of the fovea's bell, where the network is sure of it.
    static constexpr double foveaBellMm2 = 0.39;
};

inline float probabilityOf(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

} // namespace retinacast
