#include "corrections/Carry.h"

#include "corrections/Column.h"
#include "corrections/LineMatch.h"

namespace retinacast {
namespace {

constexpr double blendUm = 50;

/// Carries a stretch into the B-scan `target`, and tells where it now lies.
std::optional<Stretch> carryOnce(Segmentation& segmentation, const Scan& scan, Stretch from, int target) {
    const Boundary boundary = from.boundary;
    const int count = from.last - from.first + 1;
    const std::span line = segmentation.layers[boundary].row(from.bscan);
    const auto match = matchLine(scan.bscan(from.bscan), scan.bscan(target), scan.spacing.value(), from.first,
                                 line.subspan(static_cast<std::size_t>(from.first), static_cast<std::size_t>(count)));
    if (!match) {
        return std::nullopt;
    }
    const Stretch to{boundary, target, std::max(0, from.first + match->shift),
                     std::min(scan.ascans() - 1, from.last + match->shift), from.isMark};
    const double blend = std::min(blendUm / scan.spacing->lateralUm, count / 4.0);
    for (int ascan = to.first; ascan <= to.last; ++ascan) {
        const int source = ascan - match->shift;
        const float confidence = segmentation.confidence[boundary](target, ascan);
        Column column(segmentation, scan, target, ascan);
        const bool lostThere = isLost(segmentation.layers, scan, boundary, from.bscan, source);
        const bool lostHere = isLost(segmentation.layers, scan, boundary, target, ascan);
        if (from.isMark ? lostThere == lostHere : lostThere || lostHere) {
            continue;
        }
        if (lostThere) {
            column.rest(boundary, confidence);
            continue;
        }
        float depth = match->depths[static_cast<std::size_t>(source - from.first)];
        const int toEnd =
            std::min(to.first > 0 ? ascan - to.first : count, to.last < scan.ascans() - 1 ? to.last - ascan : count);
        if (!from.isMark && toEnd + 1 < blend && !std::isnan(column.depth(boundary))) {
            depth = std::lerp(column.depth(boundary), depth, static_cast<float>((toEnd + 1) / blend));
        }
        if (canBeLost(boundary)) {
            // The band is present in the corrected B-scan, so it must not collapse on the line below.
            const float deepest = column.depth(nextBelow(boundary)) - column.thinnestBandRows();
            depth = depth > deepest ? deepest : depth;
        }
        column.place(boundary, depth, confidence);
    }
    return to;
}

} // namespace

Segmentation carryToNeighbours(Segmentation segmentation, const Scan& scan, Stretch stretch, int reach) {
    if (scan.pattern != ScanPattern::Raster) {
        return segmentation;
    }
    stretch.first = std::max(stretch.first, 0);
    stretch.last = std::min(stretch.last, scan.ascans() - 1);
    for (const int direction : {-1, 1}) {
        std::optional<Stretch> last = stretch;
        for (int distance = 1; distance <= reach && last && last->first <= last->last; ++distance) {
            const int target = stretch.bscan + direction * distance;
            if (target < 0 || target >= scan.bscanCount() || scan.bscan(target).isAbsent() ||
                segmentation.ungradable[static_cast<std::size_t>(target)]) {
                break;
            }
            last = carryOnce(segmentation, scan, *last, target);
        }
    }
    return segmentation;
}

} // namespace retinacast
