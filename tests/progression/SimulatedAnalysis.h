#pragma once

#include "progression/PlainFaf.h"
#include "workflow/Analysis.h"
#include "workflow/Models.h"

namespace retinacast::test {

inline constexpr RasterProtocol smallRaster{.bscans = 49, .rows = 124, .ascans = 192, .axialUm = 15.5};

/// An eye whose lesion, with one satellite, stays inside the scan for years.
inline SimulatedEye eyeWithSmallLesion(Eye side = Eye::Right) {
    SimulatedEye eye = drawStargardtEye(examplePatientSeed, side);
    const Point centre = placementOf(eye).centreMm;
    eye.atrophy.foci = {{centre + Point{0.4, -0.3}, 0.7}, {centre + Point{-1.1, 0.8}, 0.2}};
    eye.atrophy.islands.clear();
    eye.atrophy.radialMmPerYear = 0.09;
    return eye;
}

/// A visit with the simulator's true lines, and its FAF registered and graded automatically.
inline Analysis simulatedAnalysis(const SimulatedEye& eye, int months, bool withFaf = true, bool withLocalizer = true) {
    SimulatedVisit visit = scanEye(eye, months, smallRaster);
    if (withLocalizer) {
        addLocalizer(visit.scan, eye, months, smallRaster);
    }
    const Analysis analysis = Analysis(std::move(visit.scan)).withSegmentation(std::move(visit.truth));
    return withFaf ? analysis.withFaf(plainFafOf(eye, months).fundus).withFafCompleted(Models()) : analysis;
}

/// The true RPE loss inside the scanned area.
inline double trueAreaMm2(const SimulatedEye& eye, int months) {
    constexpr int pixels = 300;
    const Mask mask = trueAtrophy(eye, months, smallRaster, pixels, pixels);
    const double scannedMm2 =
        placementOf(eye).spacing(smallRaster).enFace().areaMm2() * smallRaster.bscans * smallRaster.ascans;
    return scannedMm2 * static_cast<double>(std::ranges::count(mask.values(), 1)) / (pixels * pixels);
}

} // namespace retinacast::test
