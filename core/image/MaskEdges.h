#pragma once

#include "image/Grid.h"

#include <array>
#include <utility>

namespace retinacast {

/// The steps in rows and columns to a pixel's four neighbours.
inline constexpr std::array<std::pair<int, int>, 4> sideSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

/// Whether a set pixel lies on the grid's edge or beside one that is not `known`. Its area is then a lower bound.
inline bool touchesUnknown(const Mask& mask, const Mask& known) {
    for (int row = 0; row < mask.rows(); ++row) {
        for (int column = 0; column < mask.columns(); ++column) {
            const auto isUnknown = [&](std::pair<int, int> step) {
                const auto [y, x] = std::pair(row + step.first, column + step.second);
                return !known.contains(y, x) || known(y, x) == 0;
            };
            if (mask(row, column) != 0 && std::ranges::any_of(sideSteps, isUnknown)) {
                return true;
            }
        }
    }
    return false;
}

inline int countSet(const Mask& mask) {
    return static_cast<int>(std::ranges::count_if(mask.values(), [](std::uint8_t value) { return value != 0; }));
}

} // namespace retinacast
