#include "simulation/Noise.h"

#include "simulation/Random.h"

namespace retinacast {
namespace {

std::uint64_t cellBits(std::uint64_t seed, double column, double row) {
    const auto whole = [](double index) { return static_cast<std::uint64_t>(static_cast<std::int64_t>(index)); };
    return scrambled(seed * 0xD1342543DE82EF95ULL + whole(column) * 0x9E3779B97F4A7C15ULL +
                     whole(row) * 0xC2B2AE3D27D4EB4FULL);
}

/// One of four independent fractions in the bits.
double fraction(std::uint64_t bits, unsigned which) {
    return static_cast<double>((bits >> (16U * which)) & 0xFFFFU) / 65536;
}

} // namespace

double smoothNoise(std::uint64_t seed, Point at) {
    const double left = std::floor(at.x);
    const double top = std::floor(at.y);
    const double across = smoothStep(0, 1, at.x - left);
    const auto alongRow = [&](double row) {
        const double first = fraction(cellBits(seed, left, row), 0);
        return first + across * (fraction(cellBits(seed, left + 1, row), 0) - first);
    };
    const double upper = alongRow(top);
    const double value = at.y == top ? upper : upper + smoothStep(0, 1, at.y - top) * (alongRow(top + 1) - upper);
    return (value - 0.5) * 4.5;
}

double Bumps::heightAt(Point mm, double thinning) const {
    if (density <= 0) {
        return 0;
    }
    const Point at = mm * (1 / cellMm);
    double height = 0;
    for (const double row : {std::floor(at.y - 0.5), std::floor(at.y + 0.5)}) {
        for (const double column : {std::floor(at.x - 0.5), std::floor(at.x + 0.5)}) {
            const std::uint64_t bits = cellBits(seed, column, row);
            const double size = 0.35 + 0.65 * fraction(bits, 0);
            const Point centre{column + fraction(bits, 1), row + fraction(bits, 2)};
            const double reach = length(at - centre) / (0.5 * size);
            // Bumps shrink away where the density falls, so that none is cut through.
            const double grown = std::clamp(8 * (density * thinning - fraction(bits, 3)), 0.0, 1.0);
            height = std::max(height, grown * size * smoothStep(1, 0, reach * (0.4 + 0.6 * reach)));
        }
    }
    return height;
}

} // namespace retinacast
