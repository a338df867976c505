#include "lesions/Etdrs.h"

#include <algorithm>
#include <numbers>
#include <ranges>

namespace retinacast {

std::optional<std::size_t> etdrsFieldAt(Point fromFoveaUm, Eye eye) {
    const double squareUm2 = dot(fromFoveaUm, fromFoveaUm);
    const auto ring = static_cast<std::size_t>(
        std::ranges::count_if(etdrsRadiiUm, [=](double radiusUm) { return !(squareUm2 < radiusUm * radiusUm); }));
    if (ring == 0 || ring == etdrsRadiiUm.size()) {
        return ring == 0 ? std::optional(ring) : std::nullopt;
    }
    const std::size_t superior = 4 * ring - 3;
    // Pixels exactly on a diagonal are shared out evenly: each field gets its clockwise one.
    const double x = fromFoveaUm.x;
    const double y = fromFoveaUm.y;
    if (std::abs(y) > std::abs(x) || x == -y) {
        return superior + (y < 0 ? 0 : 2);
    }
    const bool nasal = (x > 0) == (eye == Eye::Right);
    return superior + (nasal ? 1 : 3);
}

PerEtdrsField etdrsAreasMm2(const Mask& mask, PixelSize size, Point fovea, Eye eye) {
    PerEtdrsField areas{};
    const int middle = static_cast<int>(std::clamp(std::ceil(fovea.x), 0.0, 1.0 * mask.columns()));
    for (int row = 0; row < mask.rows(); ++row) {
        const auto fieldAt = [&](int column) {
            return etdrsFieldAt({size.xUm * (column - fovea.x), size.yUm * (row - fovea.y)}, eye);
        };
        // On either side of the fovea, a row crosses each field in one stretch.
        for (int first = 0; first < mask.columns();) {
            const std::optional<std::size_t> field = fieldAt(first);
            const auto side = std::views::iota(first, first < middle ? middle : mask.columns());
            const auto isInField = [&](int column) { return fieldAt(column) == field; };
            const int length = static_cast<int>(std::ranges::partition_point(side, isInField) - side.begin());
            if (field) {
                const auto stretch =
                    mask.row(row).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(length));
                areas[*field] += static_cast<double>(length - std::ranges::count(stretch, 0)) * size.areaMm2();
            }
            first += length;
        }
    }
    return areas;
}

PerEtdrsField etdrsCoverageOf(const Mask& mask, PixelSize size, Point fovea, Eye eye) {
    PerEtdrsField shares = etdrsAreasMm2(mask, size, fovea, eye);
    const auto circleMm2 = [](std::size_t ring) { return std::numbers::pi * std::pow(etdrsRadiiUm[ring] / 1000, 2); };
    for (std::size_t index = 0; index < shares.size(); ++index) {
        const std::size_t ring = (index + 3) / 4;
        const double wholeMm2 = ring == 0 ? circleMm2(0) : (circleMm2(ring) - circleMm2(ring - 1)) / 4;
        shares[index] = std::min(1.0, shares[index] / wholeMm2);
    }
    return shares;
}

} // namespace retinacast
