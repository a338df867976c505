#include "registration/DiscSide.h"

#include "base/Parallel.h"
#include "registration/Margins.h"
#include "registration/Vessels.h"

namespace retinacast {
namespace {

/// How well the main vessels follow parabolas with their vertex at `disc`, from 0 to 1.
double fitOfDiscAt(Point disc, std::span<const VesselPoint> points) {
    double fit = 0;
    double weights = 1e-9;
    for (const VesselPoint& point : points) {
        const Point course{2 * (point.position.x - disc.x), point.position.y - disc.y};
        const double across = dot(course, point.normal);
        const double along = 1 - across * across / (dot(course, course) + 1e-9);
        const double weight = point.strength * point.wideContrast * point.wideContrast;
        fit += weight * along * along * along;
        weights += weight;
    }
    return fit / weights;
}

} // namespace

Eye eyeFromDiscSide(const GreyImage& fundus) {
    constexpr double assumedWidthUm = 9000; // the usual 30°; vessels are found from about half to twice that
    if (fundus.columns() < 128 || fundus.rows() > 2 * fundus.columns() || fundus.columns() > 2 * fundus.rows()) {
        return Eye::Unknown;
    }
    const double pixelUm = assumedWidthUm / fundus.columns();
    return eyeFromDiscSide(findVessels({withoutMargins(fundus), {pixelUm, pixelUm}}));
}

Eye eyeFromDiscSide(const Vessels& vessels) {
    constexpr double narrowestUm = 7000;
    constexpr std::size_t fewestPoints = 1000;
    // Chosen on real pictures. Places are in widths of the picture, from its middle.
    constexpr double leastOffset = 0.2;
    constexpr double leastFit = 0.5;
    constexpr double leastLead = 0.12;
    const bool isRasterOrNarrow = vessels.rowStepUm > 100 || vessels.contrast.columns() * vesselPixelUm < narrowestUm;
    if (isRasterOrNarrow || vessels.centreLines.size() < fewestPoints) {
        return Eye::Unknown;
    }
    const Point middle = fieldCentreOf(vessels.contrast);
    const double width = vessels.contrast.columns();
    constexpr int columns = 53;
    constexpr int rows = 11;
    std::vector<std::pair<double, double>> fits(std::size_t{columns} * rows); // each with its place
    parallelFor(columns * rows, [&](int index) {
        const int column = index / rows - columns / 2;
        const int row = index % rows - rows / 2;
        const Point place{0.025 * column, 0.04 * row};
        fits[static_cast<std::size_t>(index)] = {fitOfDiscAt(middle + place * width, vessels.centreLines), place.x};
    });
    const auto [best, offset] = std::ranges::max(fits);
    const auto isRival = [&](const auto& other) {
        return other.second * std::copysign(1, offset) < leastOffset / 2 && other.first > best - leastLead;
    };
    if (best < leastFit || std::abs(offset) < leastOffset || std::ranges::any_of(fits, isRival)) {
        return Eye::Unknown;
    }
    return offset > 0 ? Eye::Right : Eye::Left;
}

} // namespace retinacast
