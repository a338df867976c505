#include "corrections/Corrections.h"

#include "corrections/Column.h"
#include "corrections/Difference.h"
#include "image/Quantile.h"

#include <numbers>
#include <ranges>

namespace retinacast {
namespace {

constexpr double jointUm = 60;

/// 1 at no distance, falling smoothly to 0 at `radius`.
float falloff(double distance, double radius) {
    return static_cast<float>((1 + std::cos(std::numbers::pi * distance / radius)) / 2);
}

auto ascansOf(Stretch stretch, const Scan& scan) {
    const int first = std::max(stretch.first, 0);
    return std::views::iota(first, std::max(first, std::min(stretch.last + 1, scan.ascans())));
}

/// Tells the A-scans in which a change about `centre` would revive a band in passing, and so shrink a lesion.
auto sparedAround(const Layers& layers, const Scan& scan, Boundary boundary, int bscan, double centre) {
    const auto at = static_cast<int>(std::clamp(std::round(centre), 0.0, scan.ascans() - 1.0));
    return [&layers, &scan, boundary, bscan, meant = isLost(layers, scan, boundary, bscan, at)](int ascan) {
        return !meant && isLost(layers, scan, boundary, bscan, ascan);
    };
}

std::vector<float> depthsAlong(std::span<const Point> stroke, int ascans) {
    std::vector<float> depths(static_cast<std::size_t>(ascans), missing);
    for (Point from = stroke.front(); const Point to : stroke) {
        const auto first = static_cast<int>(std::max(std::round(std::min(from.x, to.x)), 0.0));
        const auto last = static_cast<int>(std::min(std::round(std::max(from.x, to.x)), ascans - 1.0));
        for (int ascan = first; ascan <= last; ++ascan) {
            const double along = from.x == to.x ? 1 : std::clamp((ascan - from.x) / (to.x - from.x), 0.0, 1.0);
            depths[static_cast<std::size_t>(ascan)] = static_cast<float>(std::lerp(from.y, to.y, along));
        }
        from = to;
    }
    return depths;
}

/// Lets a step of `rows` at A-scan `end` fade out in `direction`. It stops at a lost band, which it must not revive.
void join(Segmentation& segmentation, const Scan& scan, Boundary boundary, int bscan, int end, int direction,
          float rows) {
    const double reach = jointUm / scan.spacing.value().lateralUm;
    for (int distance = 1; distance < reach; ++distance) {
        const int ascan = end + direction * distance;
        if (ascan < 0 || ascan >= scan.ascans() || isLost(segmentation.layers, scan, boundary, bscan, ascan)) {
            return;
        }
        Column column(segmentation, scan, bscan, ascan);
        const float depth = column.depth(boundary) + rows * falloff(distance, reach);
        const bool wouldCollapse =
            canBeLost(boundary) && column.depth(nextBelow(boundary)) - depth < column.thinnestBandRows();
        if (!wouldCollapse) {
            column.place(boundary, depth);
        }
    }
}

float usualThicknessRows(const Layers& layers, const Scan& scan, Boundary band, int bscan) {
    const double typicalUm = band == Boundary::Ez ? 35 : (band == Boundary::Elm ? 28 : 22);
    const auto typical = static_cast<float>(typicalUm / scan.spacing.value().axialUm);
    std::vector<float> seen;
    for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
        const float thickness = layers[nextBelow(band)](bscan, ascan) - layers[band](bscan, ascan);
        if (thickness > typical / 2 && thickness < typical * 2) {
            seen.push_back(thickness);
        }
    }
    return seen.empty() ? typical : rankedValue(seen, 0.5);
}

} // namespace

Segmentation dragLine(Segmentation segmentation, const Scan& scan, Boundary boundary, int bscan, double centre,
                      double rows, double radiusUm) {
    const double radius = radiusUm / scan.spacing.value().lateralUm;
    const auto isSpared = sparedAround(segmentation.layers, scan, boundary, bscan, centre);
    for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
        if (const double distance = std::abs(ascan - centre); distance < radius && !isSpared(ascan)) {
            Column column(segmentation, scan, bscan, ascan);
            column.place(boundary, column.depth(boundary) + static_cast<float>(rows) * falloff(distance, radius));
        }
    }
    return segmentation;
}

Segmentation redrawLine(Segmentation segmentation, const Scan& scan, Boundary boundary, int bscan,
                        std::span<const Point> stroke) {
    if (stroke.empty()) {
        return segmentation;
    }
    const std::vector<float> depths = depthsAlong(stroke, scan.ascans());
    const auto drawn = [&](int ascan) {
        return ascan >= 0 && ascan < scan.ascans() ? depths[static_cast<std::size_t>(ascan)] : missing;
    };
    for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
        if (std::isnan(drawn(ascan))) {
            continue;
        }
        Column column(segmentation, scan, bscan, ascan);
        const float before = column.depth(boundary);
        column.place(boundary, drawn(ascan));
        for (const int direction : {-1, 1}) {
            if (std::isnan(drawn(ascan + direction))) {
                join(segmentation, scan, boundary, bscan, ascan, direction, column.depth(boundary) - before);
            }
        }
    }
    return segmentation;
}

Segmentation replaceLine(Segmentation segmentation, const Scan& scan, Boundary boundary, int bscan, double centre,
                         std::span<const float> depths) {
    const auto isSpared = sparedAround(segmentation.layers, scan, boundary, bscan, centre);
    for (const int ascan : ascansOf({boundary, bscan, 0, static_cast<int>(depths.size()) - 1}, scan)) {
        Column column(segmentation, scan, bscan, ascan);
        if (const float depth = depths[static_cast<std::size_t>(ascan)];
            depth != column.depth(boundary) && !isSpared(ascan)) {
            column.place(boundary, depth);
        }
    }
    return segmentation;
}

Segmentation markLost(Segmentation segmentation, const Scan& scan, Stretch stretch) {
    for (const int ascan : ascansOf(stretch, scan)) {
        Column(segmentation, scan, stretch.bscan, ascan).rest(stretch.boundary);
    }
    return segmentation;
}

Segmentation markPresent(Segmentation segmentation, const Scan& scan, Stretch stretch) {
    const Boundary band = stretch.boundary;
    const float thickness = usualThicknessRows(segmentation.layers, scan, band, stretch.bscan);
    for (const int ascan : ascansOf(stretch, scan)) {
        Column column(segmentation, scan, stretch.bscan, ascan);
        const bool lift =
            std::isnan(column.depth(band)) || isLost(segmentation.layers, scan, band, stretch.bscan, ascan);
        column.place(band, lift ? column.depth(nextBelow(band)) - thickness : column.depth(band));
    }
    return segmentation;
}

Segmentation adoptDeviceLines(Segmentation segmentation, const Scan& scan, int first, int last) {
    if (!scan.deviceLayers) {
        return segmentation;
    }
    for (int bscan = first; bscan <= last; ++bscan) {
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            Column column(segmentation, scan, bscan, ascan);
            // From the bottom up, so that a line only ever pushes those that are still to come.
            for (const Boundary boundary : allBoundaries | std::views::reverse) {
                column.place(boundary, (*scan.deviceLayers)[boundary](bscan, ascan));
            }
        }
    }
    return segmentation;
}

Segmentation acceptBScan(Segmentation segmentation, int bscan) {
    for (const Boundary boundary : allBoundaries) {
        std::ranges::transform(segmentation.layers[boundary].row(bscan),
                               segmentation.confidence[boundary].row(bscan).begin(),
                               [](float depth) { return std::isnan(depth) ? 0.0F : 1.0F; });
    }
    return segmentation;
}

Segmentation markUngradable(Segmentation segmentation, int bscan, bool ungradable) {
    segmentation.ungradable.at(static_cast<std::size_t>(bscan)) = ungradable;
    return segmentation;
}

Segmentation moveFovea(Segmentation segmentation, const Scan& scan, Point fovea) {
    segmentation.fovea = {std::clamp(fovea.x, 0.0, scan.ascans() - 1.0),
                          std::clamp(fovea.y, 0.0, scan.bscanCount() - 1.0)};
    return segmentation;
}

std::optional<Stretch> changedStretch(const Segmentation& before, const Segmentation& after, Boundary boundary,
                                      int bscan) {
    const auto [first, end] = differingRange(before.layers[boundary].row(bscan), after.layers[boundary].row(bscan));
    if (first == end) {
        return std::nullopt;
    }
    return Stretch{boundary, bscan, static_cast<int>(first), static_cast<int>(end) - 1};
}

} // namespace retinacast
