#include "simulation/Atrophy.h"

namespace retinacast {
namespace {

constexpr double farMm = 100;

double outside(const std::vector<Disk>& disks, Point mm) {
    double nearest = farMm;
    for (const Disk& disk : disks) {
        nearest = std::min(nearest, length(mm - disk.centreMm) - disk.radiusMm);
    }
    return nearest;
}

double fleckDensity(const Atrophy& atrophy, Point mm, double years) {
    const double ring = bell(length(mm) - atrophy.fleckRingMm - 0.1 * years, 1.3);
    return ring * smoothStep(-1.5, 1, smoothNoise(atrophy.seed + 6, mm * 0.8));
}

/// Lobes that together cover about the area of one circle of this radius.
void addLobes(Atrophy& atrophy, Point centreMm, double radiusMm, Random& random) {
    const int lobes = random.integer(0, 4);
    atrophy.foci.push_back({centreMm, radiusMm * (1 - 0.055 * lobes)});
    for (int lobe = 0; lobe < lobes; ++lobe) {
        const Point direction = unitVector(random.angle());
        const Point offset = Point{1.15 * direction.x, 0.85 * direction.y} * (radiusMm * random.uniform(0.5, 0.85));
        atrophy.foci.push_back({centreMm + offset, radiusMm * random.uniform(0.35, 0.6)});
    }
}

void addSatellitesAndHoles(Atrophy& atrophy, Point centreMm, double radiusMm, bool multifocal, Random& random) {
    for (int left = multifocal ? random.integer(2, 7) : 0; left > 0; --left) {
        const Point direction = unitVector(random.angle());
        const Point at = centreMm + direction * (radiusMm + random.uniform(0.35, 1.3));
        atrophy.foci.push_back({at, random.uniform(-0.15, 0.28)});
    }
    for (int left = radiusMm > 0.7 && random.chance(0.35) ? random.integer(1, 3) : 0; left > 0; --left) {
        const Point direction = unitVector(random.angle());
        const Point at = centreMm + direction * (radiusMm * random.uniform(0.1, 0.65));
        atrophy.islands.push_back({at, random.uniform(0.12, 0.32)});
    }
}

} // namespace

LossDistances Atrophy::distancesAt(Point mm, double years) const {
    if (foci.empty() && !peripheral) {
        return {farMm, farMm};
    }
    const auto wander = [&](std::uint64_t field) {
        return raggednessMm * (smoothNoise(field, mm * 1.3) + 0.35 * smoothNoise(field + 20, mm * 4.1));
    };
    const Point warped = mm + Point{wander(seed), wander(seed + 1)};
    const double shown = smoothNoise(seed + 2, mm * 0.9);
    if (peripheral) {
        const double ezMm = peripheral->ezIslandMm - length(warped);
        return {ezMm + peripheral->rpeBeyondMm * std::exp(0.6 * shown), ezMm};
    }
    const double hidden = smoothNoise(seed + 3, mm * 1.2);
    const double advanceMm = years * radialMmPerYear * std::exp(0.35 * shown + 0.42 * hidden - 0.15);
    const double localRimMm = rimMm * std::exp(0.45 * shown - 0.1);
    const double outsideFoci = outside(foci, warped) - advanceMm;
    const double insideIslands = -outside(islands, warped) - 0.4 * advanceMm;
    return {std::max(outsideFoci, insideIslands),
            std::max(outsideFoci - localRimMm, insideIslands - std::min(0.5 * localRimMm, 0.2))};
}

double Atrophy::fleckAt(Point mm, double years) const {
    if (flecks.density <= 0) {
        return 0;
    }
    const Point bent = mm + Point{smoothNoise(seed + 4, mm * 4), smoothNoise(seed + 5, mm * 4)} * 0.04;
    return flecks.heightAt(bent, fleckDensity(*this, mm, years));
}

Atrophy drawStargardtAtrophy(Random patient, Random eye) {
    Atrophy atrophy;
    atrophy.seed = eye.bits();
    // Log-normal area with a median of 2.6 mm², and a skewed rate with a mean of 0.08 mm a year. A ragged edge
    // adds more area than a circle's, which would need 0.11.
    const double areaMm2 = std::min(std::exp(patient.normal(0.97, 0.85) + eye.normal(0, 0.26)), 16.0);
    const double pace = std::exp(patient.normal(-0.18, 0.45) + eye.normal(0, 0.4));
    const double radiusMm = std::sqrt(areaMm2 / std::numbers::pi);
    atrophy.radialMmPerYear = 0.082 * std::min(pace, 4.5);
    atrophy.rimMm = std::min(0.3 * std::pow(pace, 0.5) * patient.logUniform(0.6, 1.8), 0.9);
    atrophy.raggednessMm = patient.uniform(0.04, 0.13) * std::min(radiusMm + 0.3, 1.0);
    atrophy.flecks = {eye.bits(), patient.uniform(0.28, 0.5), patient.sometimes(0.7, 0.15, 0.9)};
    atrophy.fleckRingMm = radiusMm + patient.uniform(0.5, 1.8);

    const Point direction = unitVector(eye.angle());
    const Point centreMm = direction * (patient.chance(0.15) ? eye.uniform(0.8, 2.4) : eye.uniform(0, 0.35));
    const double stage = patient.uniform();
    if (stage < 0.06) {
        return atrophy; // flecks at most
    }
    if (stage < 0.16) { // EZ loss over an RPE that is still whole
        atrophy.foci.push_back({centreMm, -eye.uniform(0.1, 0.5)});
        atrophy.rimMm += eye.uniform(0.5, 1.1);
        return atrophy;
    }
    addLobes(atrophy, centreMm, radiusMm, eye);
    addSatellitesAndHoles(atrophy, centreMm, radiusMm, patient.chance(0.4), eye);
    if (patient.chance(0.22) && radiusMm > 0.75) {
        atrophy.islands.push_back({{}, eye.uniform(0.3, 0.55) * std::min(radiusMm, 1.3)});
    }
    return atrophy;
}

} // namespace retinacast
