#pragma once

#include "eye/Fundus.h"

namespace retinacast {

/// A view of the fundus with a scale: a fundus picture or an en face map.
struct Picture {
    Map grey; ///< missing outside the camera's field
    PixelSize pixelSize;
};

/// The fundus without its caption strip and the blank margin around its field.
/// Throws InputError when it has no scale, or one that no fundus camera has.
Picture pictureOf(const Fundus& fundus);

/// An en face map of a raster, without the jumps in brightness from one B-scan to the next.
Picture pictureOfEnFace(const Map& map, PixelSize pixelSize);

/// The mean place of the values that are not missing.
Point fieldCentreOf(const Map& map);

/// From pixels to µm.
inline Affine toMicrons(PixelSize size) {
    return {size.xUm, 0, 0, 0, size.yUm, 0};
}

/// To the pixels of the same area when it has this many times as many each way.
inline Affine rescaling(double x, double y) {
    return {x, 0, (x - 1) / 2, 0, y, (y - 1) / 2};
}

inline double distanceUm(Point from, Point to, PixelSize size) {
    return length(toMicrons(size)(to - from));
}

inline Point pixelAt(int row, int column) {
    return {static_cast<double>(column), static_cast<double>(row)};
}

/// Whether the point lies on one of the grid's pixels.
template <class T>
bool covers(const Grid<T>& grid, Point p) {
    return p.x >= -0.5 && p.y >= -0.5 && p.x < grid.columns() - 0.5 && p.y < grid.rows() - 0.5;
}

/// The value of the pixel under a point.
template <class T>
T nearestValue(const Grid<T>& grid, Point p, T outside) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative here, and std::lround is several times slower
    return covers(grid, p) ? grid(static_cast<int>(p.y + 0.5), static_cast<int>(p.x + 0.5)) : outside;
}

/// Linear interpolation between the four pixels around a point.
template <class T>
T valueAt(const Grid<T>& grid, Point p, T outside) {
    if (!covers(grid, p)) {
        return outside;
    }
    const int column = static_cast<int>(p.x);
    const int row = static_cast<int>(p.y);
    const int right = std::min(column + 1, grid.columns() - 1);
    const int below = std::min(row + 1, grid.rows() - 1);
    const auto u = static_cast<float>(std::max(0.0, p.x - column));
    const auto v = static_cast<float>(std::max(0.0, p.y - row));
    return (grid(row, column) * (1 - u) + grid(row, right) * u) * (1 - v) +
           (grid(below, column) * (1 - u) + grid(below, right) * u) * v;
}

/// `source` in another frame. Each new pixel is the mean over its own area, so that the sum of a mask keeps its
/// meaning as an area. It is missing where most of it lies outside the source or on missing values.
Map warped(const Map& source, const Affine& sourceToTarget, int rows, int columns);

} // namespace retinacast
