#include "simulation/Section.h"

namespace retinacast {
namespace {

std::vector<VesselSegment> vesselsNear(const SimulatedEye& eye, std::span<const Point> trackMm) {
    constexpr double marginMm = 0.35;
    const auto [left, right] = std::ranges::minmax(trackMm, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(trackMm, {}, &Point::y);
    std::vector<VesselSegment> near;
    std::ranges::copy_if(eye.vessels, std::back_inserter(near), [&](const VesselSegment& vessel) {
        const Point at = vessel.fromMm;
        return at.x > left.x - marginMm && at.x < right.x + marginMm && at.y > top.y - marginMm &&
               at.y < bottom.y + marginMm;
    });
    return near;
}

} // namespace

Section cutSection(const SimulatedEye& eye, std::span<const Point> trackMm, double years) {
    const std::vector<VesselSegment> near = vesselsNear(eye, trackMm);
    Section section;
    for (const Point mm : trackMm) {
        RetinaColumn& column = section.columns.emplace_back(columnAt(eye, mm, years));
        VesselCut& cut = section.vessels.emplace_back();
        double bulgeUm = 0;
        for (const VesselSegment& vessel : near) {
            if (std::abs(vessel.fromMm.x - mm.x) > 0.35) {
                continue;
            }
            const double offCentre = vessel.distanceMm(mm) / vessel.radiusMm;
            const double chord = std::sqrt(std::max(1 - offCentre * offCentre, 0.0));
            if (chord * vessel.radiusMm * 1000 > cut.chord * cut.radiusUm) {
                cut = {vessel.radiusMm * 1000, chord};
            }
            bulgeUm = std::max(bulgeUm, 450 * (vessel.radiusMm - 0.02) * smoothStep(2.5, 0, offCentre));
        }
        column.ilmUm += bulgeUm;
    }
    return section;
}

float Section::boundaryRow(int ascan, Boundary boundary) const {
    const RetinaColumn& column = columns[ascan];
    if (boundary != Boundary::Ilm && column.disc >= 0.5) {
        return missing;
    }
    const double irpeUm = column.rpe >= 0.5 ? column.rpeTopUm : 0;
    const double ezUm = column.ez >= 0.5 ? column.ezUm : irpeUm;
    const double elmUm = column.elm >= 0.5 ? column.elmUm : ezUm;
    const PerBoundary<double> heightsUm{{column.ilmUm, elmUm, ezUm, irpeUm, 0, -column.choroidUm}};
    return static_cast<float>(rowOf(ascan, heightsUm[boundary]));
}

} // namespace retinacast
