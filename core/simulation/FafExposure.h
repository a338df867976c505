#pragma once

#include "simulation/FundusFrame.h"

namespace retinacast {

/// How a camera, and the day's alignment, turn the retina's glow into a picture.
struct FafExposure {
    Point brightestMm;
    double fieldRadiusMm;
    double cornerLight;  ///< what is left of the light at 1.4 field radii
    double falloffPower; ///< 2 for a bell; more keeps the middle even
    double patchiness;
    double shadowDepth; ///< of the pupil's edge or an eyelid, on one side
    int floaters;
    double veil; ///< the lens's own glow, which lightens everything dark
    double blurMm;
    double sharpening;
    double noise;     ///< the deviation on healthy retina, as a share of its glow, in a pixel of 24 µm
    double darkNoise; ///< the share of it that is there without any light
    double grain;     ///< 0 to 1: how alike the noise of neighbouring pixels is
    double gamma;
    double shoulder;     ///< how far the device flattens the highlights
    double equalisation; ///< 0 to 1: how far the device spreads the greys evenly
    double black;        ///< the grey of no light
    double white;        ///< the grey of the brightest hundredth; over 255 clips it
};

/// Any picture that a grader would still grade, of a field of this radius around `centreMm`.
FafExposure drawFafExposure(Point centreMm, double fieldRadiusMm, Random& random);

struct ExposedFaf {
    GreyImage grey;
    Map unseen; ///< 0 to 1: where the light is too weak to tell atrophy from retina
};

ExposedFaf exposeFaf(const Map& glow, const FundusFrame& frame, const FafExposure& exposure, Random& random);

} // namespace retinacast
