#pragma once

#include "registration/Picture.h"

namespace retinacast {

/// To the centre of the lesion's nearest pixel; 0 when it covers the fovea, and nothing without a lesion.
inline std::optional<double> foveaDistanceUm(const Mask& lesion, PixelSize size, Point fovea) {
    if (nearestValue(lesion, fovea, {}) != 0) {
        return 0;
    }
    std::optional<double> nearestUm;
    for (int row = 0; row < lesion.rows(); ++row) {
        for (int column = 0; column < lesion.columns(); ++column) {
            if (lesion(row, column) != 0) {
                nearestUm = std::min(nearestUm.value_or(HUGE_VAL), distanceUm(fovea, pixelAt(row, column), size));
            }
        }
    }
    return nearestUm;
}

} // namespace retinacast
