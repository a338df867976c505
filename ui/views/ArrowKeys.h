#pragma once

#include "image/Geometry.h"

#include <Qt>

#include <array>
#include <optional>

namespace retinacast {

/// One step in the direction of an arrow key, with y down; nothing for any other key.
inline std::optional<Point> directionOf(int key) {
    constexpr std::array<Point, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}; // in the order of Qt's key codes
    if (key < Qt::Key_Left || key > Qt::Key_Down) {
        return std::nullopt;
    }
    return ways[static_cast<std::size_t>(key - Qt::Key_Left)];
}

} // namespace retinacast
