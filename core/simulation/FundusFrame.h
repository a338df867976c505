#pragma once

#include "image/Grid.h"
#include "simulation/VesselTree.h"

namespace retinacast {

/// The pixels of a simulated fundus picture, and where on the retina they lie.
struct FundusFrame {
    int rows = 0;
    int columns = 0;
    double pixelMm = 0;
    Affine toMm; ///< from the fovea

    /// Turned by `turn` radians. `stretch` is the share by which the pixels are wider, and less high, than pixelMm.
    static FundusFrame around(Point centreMm, int rows, int columns, double pixelMm, double turn, double stretch);

    Point mmAt(int row, int column) const { return toMm({1.0 * column, 1.0 * row}); }

    /// Calls `visit(row, column, mm)` for each pixel of a square that holds this circle.
    void forEachNear(Point centreMm, double radiusMm, const auto& visit) const {
        const Point middle = toMm.inverse()(centreMm);
        const double reach = 1.1 * radiusMm / pixelMm + 1;
        const auto within = [](double place, int count) { return std::clamp(static_cast<int>(place), 0, count); };
        const int left = within(middle.x - reach + 1, columns);
        const int right = within(middle.x + reach + 1, columns);
        for (int row = within(middle.y - reach + 1, rows); row < within(middle.y + reach + 1, rows); ++row) {
            for (int column = left; column < right; ++column) {
                visit(row, column, mmAt(row, column));
            }
        }
    }

    /// The map of `value(mm)`.
    Map mapOf(const auto& value) const {
        Map map(rows, columns);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                map(row, column) = static_cast<float>(value(mmAt(row, column)));
            }
        }
        return map;
    }
};

/// The share of light that the vessels take, with `reflex` of it given back along the middle of the wide ones.
Map vesselShadows(std::span<const VesselSegment> vessels, const FundusFrame& frame, double blurMm, double reflex);

} // namespace retinacast
