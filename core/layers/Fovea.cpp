#include "layers/Fovea.h"

namespace retinacast {
namespace {

struct Patch {
    double mean = 0;
    Point centre;
};

/// The map's mean and centre of mass within a radius.
Patch patchAround(const Map& map, PixelSize pixel, Point centre, double radiusUm) {
    const int rowReach = pixel.yUm > 0 ? static_cast<int>(std::min(radiusUm / pixel.yUm + 1, 1e4)) : 0;
    const auto columnReach = static_cast<int>(radiusUm / pixel.xUm + 1);
    const auto middleRow = static_cast<int>(std::lround(centre.y));
    const auto middleColumn = static_cast<int>(std::lround(centre.x));
    double count = 0, sum = 0;
    Point moment;
    for (int row = std::max(middleRow - rowReach, 0); row <= std::min(middleRow + rowReach, map.rows() - 1); ++row) {
        for (int column = middleColumn - columnReach; column <= middleColumn + columnReach; ++column) {
            if (map.contains(row, column) && !std::isnan(map(row, column)) &&
                length({(column - centre.x) * pixel.xUm, (row - centre.y) * pixel.yUm}) <= radiusUm) {
                ++count;
                sum += map(row, column);
                moment = moment + Point{static_cast<double>(column), static_cast<double>(row)} * map(row, column);
            }
        }
    }
    return sum > 0 ? Patch{sum / count, moment * (1 / sum)} : Patch{0, centre};
}

} // namespace

std::optional<Point> locateFovea(const Scan& scan, const Map& nearness) {
    constexpr double weakest = 0.25;
    if (scan.pattern != ScanPattern::Raster && (scan.pattern != ScanPattern::Line || scan.bscanCount() > 1)) {
        return std::nullopt;
    }
    const PixelSize pixel = scan.spacing->enFace();
    const int rowStride = pixel.yUm > 0 ? std::max(1, static_cast<int>(std::min(100 / pixel.yUm, 1e4))) : 1;
    const int columnStride = std::max(1, static_cast<int>(100 / pixel.xUm));
    Patch best;
    for (int row = 0; row < nearness.rows(); row += rowStride) {
        for (int column = 0; column < nearness.columns(); column += columnStride) {
            if (nearness(row, column) > weakest) {
                const Patch patch =
                    patchAround(nearness, pixel, {static_cast<double>(column), static_cast<double>(row)}, 300);
                best = patch.mean > best.mean ? patch : best;
            }
        }
    }
    if (best.mean < weakest) {
        return std::nullopt;
    }
    // Over atrophy the patch is faint and ragged, so all of it has a say, not only its peak.
    Point centre = best.centre;
    for (int round = 0; round < 4; ++round) {
        centre = patchAround(nearness, pixel, centre, 800).centre;
    }
    return centre;
}

Map pitDepth(const Scan& scan, const Segmentation& segmentation) {
    constexpr double rimUm = 1000;
    constexpr double fullDepthUm = 130;
    const ScanSpacing spacing = *scan.spacing;
    const auto thicknessUm = [&](int bscan, int ascan) -> double {
        const Layers& layers = segmentation.layers;
        if (!segmentation.rpePresence.contains(bscan, ascan) || !(segmentation.rpePresence(bscan, ascan) >= 0.5F)) {
            return missing;
        }
        return (layers[Boundary::Elm](bscan, ascan) - layers[Boundary::Ilm](bscan, ascan)) * spacing.axialUm;
    };
    const auto across =
        static_cast<int>(spacing.betweenUm > 0 ? std::min(std::round(rimUm / spacing.betweenUm), 1e4) : 0);
    const auto along = static_cast<int>(std::round(rimUm / spacing.lateralUm));
    Map depth(scan.bscanCount(), scan.ascans(), missing);
    for (int bscan = 0; bscan < depth.rows(); ++bscan) {
        for (int ascan = 0; ascan < depth.columns(); ++ascan) {
            std::vector rimsUm{thicknessUm(bscan, ascan - along), thicknessUm(bscan, ascan + along)};
            if (across > 0) {
                rimsUm.insert(rimsUm.end(), {thicknessUm(bscan - across, ascan), thicknessUm(bscan + across, ascan)});
            }
            if (std::ranges::none_of(rimsUm, [](double value) { return std::isnan(value); })) {
                const double share = (std::ranges::min(rimsUm) - thicknessUm(bscan, ascan)) / fullDepthUm;
                depth(bscan, ascan) = static_cast<float>(std::clamp(share, 0.0, 1.0));
            }
        }
    }
    return depth;
}

} // namespace retinacast
