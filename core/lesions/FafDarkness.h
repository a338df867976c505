#pragma once

#include "lesions/Runs.h"
#include "registration/Picture.h"

namespace retinacast {

/// What darkness means in one FAF: 0 at the healthy background, and 1 at the disc or, without it, at the main vessels.
struct DarknessScale {
    Map background; ///< the grey that healthy retina would have, over the whole picture in few pixels
    float black = 0;

    /// From 0 to 1 at a pixel of `grey`, which covers the picture in any number of pixels. Missing outside the field.
    float darknessAt(const Map& grey, int row, int column) const;

    /// The median over these pixels; missing when there are none.
    float darknessOf(const Map& grey, const Runs& pixels) const;
};

/// The masks have the picture's pixels. `healthy` is where it shows neither a lesion nor the disc.
DarknessScale darknessScaleOf(const Picture& faf, const Mask& healthy, const Mask& disc);

} // namespace retinacast
