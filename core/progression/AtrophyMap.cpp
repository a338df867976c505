#include "progression/AtrophyMap.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "lesions/EdgeDistance.h"
#include "registration/Filters.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr double mapPixelUm = 20;
constexpr int fewestMapPixels = 8;
constexpr int mostMapPixels = 512;

constexpr double neighbourhoodUm = 400; // over which an edge keeps one speed
constexpr double lastingShare = 0.5;    // of a difference in speed, what is expected to go on

/// Smoothed, so that the steps of the pixels neither tie nor lengthen the edge.
Map distanceFromEdgeUm(const Mask& lesion, PixelSize pixel) {
    constexpr float beyondAnyMapUm = 1e5F;
    return combined(smoothed(signedDistanceUm(lesion, pixel, beyondAnyMapUm), 1), lesion,
                    [](float um, bool inside) { return inside ? 0 : std::max(um, 0.01F); });
}

/// The slope of the blurred lesion, summed. The steps of the pixels hardly add to that.
double edgeLengthMm(const Mask& lesion, PixelSize pixel) {
    const Map blurred = smoothed(asMap(lesion), 2);
    double lengthUm = 0;
    for (int row = 1; row + 1 < blurred.rows(); ++row) {
        for (int column = 1; column + 1 < blurred.columns(); ++column) {
            lengthUm += std::hypot((blurred(row, column + 1) - blurred(row, column - 1)) * pixel.yUm,
                                   (blurred(row + 1, column) - blurred(row - 1, column)) * pixel.xUm) /
                        2;
        }
    }
    return lengthUm / 1000;
}

/// The places of so many pixels outside the lesion, the nearest first.
std::vector<std::size_t> nearestOutside(const Map& distances, double wanted) {
    std::vector<std::pair<float, std::size_t>> outside; // side by side, they sort several times as fast
    for (std::size_t pixel = 0; pixel < distances.values().size(); ++pixel) {
        if (distances.values()[pixel] > 0) {
            outside.emplace_back(distances.values()[pixel], pixel);
        }
    }
    const auto count = static_cast<std::ptrdiff_t>(std::fmin(std::ceil(wanted), static_cast<double>(outside.size())));
    std::ranges::nth_element(outside, outside.begin() + count);
    outside.resize(static_cast<std::size_t>(count));
    std::ranges::sort(outside);
    return outside | std::views::values | std::ranges::to<std::vector>();
}

/// The growth around each place over what an even edge would have added there, drawn towards 1 the more, the less the
/// edge has moved. Nothing when it has hardly moved.
std::optional<Map> relativeSpeeds(const Map& before, const Map& now, PixelSize pixel) {
    const Mask old = mostlySet(before);
    if (countSet(old) == 0) {
        return std::nullopt;
    }
    const Map grown = combined(before, now, [](float first, float second) { return std::max(second - first, 0.0F); });
    const Map distances = distanceFromEdgeUm(old, pixel);
    double grownPixels = 0;
    for (const float share : grown.values()) {
        grownPixels += share > 0 ? share : 0;
    }
    Map even(grown.rows(), grown.columns());
    double advanceUm = 0;
    const Map whereSeen = combined(distances, combined(before, now, std::plus()),
                                   [](float um, float shares) { return std::isnan(shares) ? missing : um; });
    for (const std::size_t place : nearestOutside(whereSeen, grownPixels)) {
        even.values()[place] = 1;
        advanceUm = distances.values()[place];
    }
    if (advanceUm < edgeErrorUm / 2) {
        return std::nullopt;
    }
    const double trust = lastingShare / (1 + std::pow(edgeErrorUm / advanceUm, 2));
    const double sigma = neighbourhoodUm / pixel.xUm;
    const double faint = 0.04 * advanceUm / neighbourhoodUm; // a tenth of what a straight edge adds around itself
    return combined(smoothed(transformed(grown, [](float share) { return share > 0 ? share : 0; }), sigma),
                    smoothed(even, sigma), [&](float seen, float expected) {
                        const double ratio = (std::max(seen, 0.0F) + faint) / (std::max(expected, 0.0F) + faint);
                        return static_cast<float>(1 + trust * (std::min(ratio, 3.0) - 1));
                    });
}

/// Gives the pixels, the nearest first, the month at which the course has grown by their area.
void setMonths(Map& months, const Map& distances, double pixelMm2, double startMm2, const RootCourse& course) {
    std::vector<double> grownByMonthMm2{0};
    for (int month = 1; month <= farthestMonths; ++month) {
        grownByMonthMm2.push_back(std::max(grownByMonthMm2.back(), course.areaMm2After(month).expected - startMm2));
    }
    const std::vector<std::size_t> order = nearestOutside(distances, grownByMonthMm2.back() / pixelMm2);
    auto next = order.begin();
    for (int month = 1; month <= farthestMonths; ++month) {
        const double before = grownByMonthMm2[month - 1];
        const double grownMm2 = grownByMonthMm2[month];
        for (; next != order.end(); ++next) {
            const double neededMm2 = (static_cast<double>(next - order.begin()) + 0.5) * pixelMm2;
            if (neededMm2 > grownMm2) {
                break;
            }
            months.values()[*next] = static_cast<float>(month - (grownMm2 - neededMm2) / (grownMm2 - before));
        }
    }
}

} // namespace

Mask AtrophyMap::lesionAfter(double afterMonths) const {
    return where(months, [=](float month) { return month <= afterMonths; });
}

Mask AtrophyMap::lesionAfter(double afterMonths, const Affine& toGrid, int rows, int columns) const {
    return mostlySet(warped(asMap(lesionAfter(afterMonths)), toGrid, rows, columns));
}

AtrophyMap atrophyMapOf(const Progression& eye, Measure measure, const TrendPoint& point, const TrendPoint* earlier,
                        const RootCourse& course) {
    const CommonFrame& frame = eye.frame(kindOf(measure));
    const View& view = *eye.visits[point.visit].of(kindOf(measure));
    const double correction = correctionOf(frame.scaleConflicts, point.visit);
    const auto pixelsFor = [](double um) {
        return std::clamp(static_cast<int>(std::lround(um / mapPixelUm)), fewestMapPixels, mostMapPixels);
    };
    const int columns = pixelsFor(view.grey.columns() * view.pixelSize.xUm);
    const int rows = pixelsFor(view.grey.rows() * view.pixelSize.yUm);
    const double across = static_cast<double>(view.grey.columns()) / columns;
    const double down = static_cast<double>(view.grey.rows()) / rows;

    AtrophyMap map;
    map.pixelSize = {correction * across * view.pixelSize.xUm, correction * down * view.pixelSize.yUm};
    map.toView = rescaling(across, down);
    if (const Placed& placed = frame.visits[point.visit]) {
        map.toFrame = placed->movingToFixed * map.toView;
    }
    const Map now = warped(view.lesions.at(measure).shares(), map.toView.inverse(), rows, columns);
    const Mask lesion = mostlySet(now);
    constexpr float never = std::numeric_limits<float>::infinity();
    map.months = transformed(lesion, [](bool inside) { return inside ? 0 : never; });
    if (countSet(lesion) > 0) {
        Map distances = distanceFromEdgeUm(lesion, map.pixelSize);
        map.edgeMm = edgeLengthMm(lesion, map.pixelSize);
        if (earlier != nullptr) {
            const Affine toMap = map.toFrame->inverse() * frame.visits[earlier->visit]->movingToFixed;
            const Map before = warped(eye.visits[earlier->visit].lesion(measure)->shares(), toMap, rows, columns);
            if (const std::optional<Map> speeds = relativeSpeeds(before, now, map.pixelSize)) {
                distances = combined(distances, *speeds, std::divides());
                map.ownDirections = true;
            }
        }
        setMonths(map.months, distances, map.pixelSize.areaMm2(), point.own.number * correction * correction, course);
    }
    map.months =
        combined(map.months, now, [](float month, float share) { return std::isnan(share) ? missing : month; });
    return map;
}

} // namespace retinacast
