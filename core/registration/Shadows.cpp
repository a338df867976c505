#include "registration/Shadows.h"

#include "image/Resampling.h"

#include <array>

namespace retinacast {
namespace {

constexpr int slopeSteps = 13; // each way; flatter vessels leave dashes, which need no joining
constexpr double slopeStep = 0.2;

/// How much darker each place is than both its sides along the B-scan, as a fraction.
Map dipsOf(const Picture& map, int columns) {
    const Map grey = resampled(map.grey, {map.grey.rows()}, {columns, vesselPixelUm / map.pixelSize.xUm});
    Map dips(grey.rows(), grey.columns());
    for (int row = 0; row < grey.rows(); ++row) {
        const auto at = [&](int column) { return grey(row, std::clamp(column, 0, columns - 1)); };
        const auto around = [&](int column) { return (at(column - 1) + 2 * at(column) + at(column + 1)) / 4; };
        for (int column = 0; column < columns; ++column) {
            for (const int reach : {3, 6}) {
                const float sides = std::min(around(column - reach), around(column + reach));
                dips(row, column) += std::fmax(0.0F, (sides - around(column)) / (sides + 1)) * 0.65F;
            }
        }
    }
    return dips;
}

} // namespace

Grid<Ridge> joinedShadows(const Picture& map, int rows, int columns) {
    const Map dips = dipsOf(map, columns);
    const double bscanPixels = map.pixelSize.yUm / vesselPixelUm;
    Grid<Ridge> ridges(rows, columns);
    std::vector<float> best(static_cast<std::size_t>(columns));
    for (int row = 0; row < rows; ++row) {
        const double bscan = (row + 0.5) / bscanPixels - 0.5;
        const double first = std::clamp(std::floor(bscan) - 1, 0.0, std::max(0.0, dips.rows() - 4.0));
        std::ranges::fill(best, 0);
        for (int step = -slopeSteps; step <= slopeSteps; ++step) {
            const double slope = step * slopeStep;
            const Ridge direction = ridgeAcross(Point{1, -slope} * (1 / std::hypot(1.0, slope)));
            for (int column = 0; float& strongest : best) {
                // The geometric mean over four B-scans, so that one or two dots make no line.
                float product = 1;
                for (const double other : {first, first + 1, first + 2, first + 3}) {
                    product *= valueAt(dips, {column + slope * (other - bscan) * bscanPixels, other}, 0.0F) + 0.002F;
                }
                if (product > strongest) {
                    strongest = product;
                    ridges(row, column) = direction * (std::sqrt(std::sqrt(product)) - 0.002F);
                }
                ++column;
            }
        }
    }
    return ridges;
}

} // namespace retinacast
