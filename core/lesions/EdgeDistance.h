#pragma once

#include "image/Pixelwise.h"
#include "registration/Filters.h"

namespace retinacast {

/// From a lesion's edge, which runs between pixels that are about square. Negative inside, and at most
/// `furthestUm` either way, so that it is finite without an edge.
inline Map signedDistanceUm(const Mask& lesion, PixelSize size, float furthestUm) {
    const auto halfPixelUm = static_cast<float>((size.xUm + size.yUm) / 4);
    return combined(distanceUmTo(lesion, size), distanceUmTo(where(lesion, std::logical_not()), size),
                    [=](float outside, float inside) {
                        return std::clamp(outside > 0 ? outside - halfPixelUm : halfPixelUm - inside, -furthestUm,
                                          furthestUm);
                    });
}

} // namespace retinacast
