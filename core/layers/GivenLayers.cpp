#include "layers/GivenLayers.h"

#include "base/Message.h"
#include "layers/BScanFrame.h"
#include "layers/Fovea.h"

#include <ranges>

namespace retinacast {
namespace {

void checkFit(const Scan& scan, const Layers& layers) {
    for (const Map& line : layers) {
        if (line.rows() != scan.bscanCount() || line.columns() != scan.ascans()) {
            throw InputError(scan.source, Message("has %1 B-scans of %2 A-scans, but the lines are for %3 of %4.",
                                                  scan.bscanCount(), scan.ascans(), line.rows(), line.columns()));
        }
    }
}

/// Lines that cross by less than a row are a drawing tool's rounding; by more, they are in the wrong order.
void uncross(const Scan& scan, Layers& layers, int bscan, int ascan) {
    std::optional<Boundary> below;
    for (const Boundary boundary : allBoundaries | std::views::reverse) {
        float& depth = layers[boundary](bscan, ascan);
        if (!std::isfinite(depth)) {
            depth = missing;
            continue;
        }
        const float floor = below ? layers[*below](bscan, ascan) : depth;
        if (depth > floor + 1) {
            throw InputError(scan.source, Message("cannot take these lines: %1 lies below %2 in B-scan %3, A-scan %4.",
                                                  nameOf(boundary), nameOf(*below), bscan + 1, ascan + 1));
        }
        depth = std::min(depth, floor);
        below = boundary;
    }
}

Map bandPresence(const Map& top, const Map& bottom, double axialUm) {
    Map presence(top.rows(), top.columns());
    std::ranges::transform(top.values(), bottom.values(), presence.values().begin(), [=](float upper, float lower) {
        return std::isnan(lower - upper) ? missing : static_cast<float>((lower - upper) * axialUm >= lostBandBelowUm);
    });
    return presence;
}

} // namespace

Segmentation segmentationFrom(const Scan& scan, Layers layers) {
    const double axialUm = requiredSpacing(scan).axialUm;
    checkFit(scan, layers);
    for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
        const bool absent = scan.bscan(bscan).isAbsent();
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            for (Map& line : layers) {
                line(bscan, ascan) = absent ? missing : line(bscan, ascan);
            }
            uncross(scan, layers, bscan, ascan);
        }
    }
    Segmentation segmentation;
    for (const Boundary boundary : allBoundaries) {
        segmentation.confidence[boundary] =
            transformed(layers[boundary], [](float depth) { return std::isnan(depth) ? 0.0F : 1.0F; });
    }
    segmentation.ezPresence = bandPresence(layers[Boundary::Ez], layers[Boundary::Irpe], axialUm);
    segmentation.rpePresence = bandPresence(layers[Boundary::Irpe], layers[Boundary::Orpe], axialUm);
    segmentation.layers = std::move(layers);
    segmentation.ungradable.assign(scan.bscans.size(), false);
    segmentation.fovea = locateFovea(scan, pitDepth(scan, segmentation));
    return segmentation;
}

} // namespace retinacast
