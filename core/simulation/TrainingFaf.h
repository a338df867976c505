#pragma once

#include "image/Geometry.h"
#include "image/Grid.h"
#include "simulation/Random.h"

namespace retinacast {

/// A picture with what is true of each pixel, as a share from 0 to 1. A truth is missing where nobody could tell it,
/// and empty when it is missing everywhere.
struct LabelledFaf {
    Map grey; ///< missing outside the field
    Map ddaf;
    Map qdaf; ///< outside DDAF
    Map flecks;
    Map disc;
    Map fovea;  ///< a bell around it
    Map unseen; ///< too dark to judge, or no retina

    // Why the whole picture cannot be graded: 1, 0 or missing.
    float dark = missing;
    float blurred = missing;
    float foreign = missing; ///< it is no FAF
};

/// The deviation of the bell that marks the fovea.
inline constexpr double foveaBellMm = 0.25;

/// What the FAF network learns from: a FAF of any eye on any day or, for this share of the seeds, a picture that cannot
/// be graded.
LabelledFaf drawTrainingFaf(std::uint64_t seed, int rows, int columns, double pixelUm, double flawedShare = 0);

/// A fundus picture, or one that shows no eye: what the layer network must not take for a B-scan.
Map drawFundusOrNoEye(Random& random, int rows, int columns);

/// The picture as another export would show it: with another display curve, and perhaps softer, noisier or darker.
Map retouched(const Map& grey, double pixelUm, Random& random);

} // namespace retinacast
