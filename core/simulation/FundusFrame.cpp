#include "simulation/FundusFrame.h"

#include "image/Pixelwise.h"
#include "simulation/Noise.h"

namespace retinacast {

FundusFrame FundusFrame::around(Point centreMm, int rows, int columns, double pixelMm, double turn, double stretch) {
    const Affine turned{std::cos(turn), -std::sin(turn), centreMm.x, std::sin(turn), std::cos(turn), centreMm.y};
    const Affine scaled{pixelMm * (1 + stretch), 0, 0, 0, pixelMm / (1 + stretch), 0};
    return {rows, columns, pixelMm, turned * scaled * Affine{1, 0, -(columns - 1) / 2.0, 0, 1, -(rows - 1) / 2.0}};
}

Map vesselShadows(std::span<const VesselSegment> vessels, const FundusFrame& frame, double blurMm, double reflex) {
    Map shadows(frame.rows, frame.columns);
    Map gleams = shadows; // apart, or each segment's end would cut the gleam of the next
    for (const VesselSegment& vessel : vessels) {
        const double depth = (vessel.vein ? 1 : 0.85) * smoothStep(-0.005, 0.055, vessel.radiusMm);
        const double gleam = reflex * smoothStep(0.025, 0.05, vessel.radiusMm);
        const double edgeMm = vessel.radiusMm + blurMm;
        const auto shade = [&](int row, int column, Point place) {
            if (const double mm = vessel.distanceMm(place); mm < edgeMm) {
                const double shadow = depth * smoothStep(edgeMm, vessel.radiusMm - blurMm, mm);
                shadows(row, column) = std::max(shadows(row, column), static_cast<float>(shadow));
                const double shine = gleam > 0 ? gleam * bell(mm, 0.35 * vessel.radiusMm) : 0;
                gleams(row, column) = std::max(gleams(row, column), static_cast<float>(shine));
            }
        };
        frame.forEachNear((vessel.fromMm + vessel.toMm) * 0.5, length(vessel.toMm - vessel.fromMm) / 2 + edgeMm, shade);
    }
    return combined(shadows, gleams, [](float shadow, float gleam) { return shadow * (1 - gleam); });
}

} // namespace retinacast
