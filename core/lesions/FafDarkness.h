#pragma once

#include "registration/Vessels.h"

namespace retinacast {

/// What grading needs to know of a FAF, whatever the thresholds. The maps have pixels of at least 10 µm, so they may be
/// smaller than the FAF; the points are in pixels of the FAF.
struct FafDarkness {
    int fafRows = 0;
    int fafColumns = 0;
    PixelSize pixelSize; ///< of the maps
    Affine fromFaf;      ///< to pixels of the maps

    /// 0 at the healthy background and 1 at the vessels or the disc, whichever is darker. Missing outside the field and
    /// where the light is too weak to tell the two apart.
    Map darkness;
    Mask mainVessels; ///< where a wide vessel runs, or might run unseen
    std::optional<Point> disc;
    Point pigmentCentre; ///< the fovea when it is known, or else a guess that serves only to leave its darkness out
};

FafDarkness darknessOf(const Picture& faf, const Vessels& vessels, std::optional<Point> fovea);

} // namespace retinacast
