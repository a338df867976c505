#pragma once

#include "image/MaskEdges.h"
#include "progression/PlainFaf.h"
#include "registration/Landmarks.h"

namespace retinacast::test {

/// A simulated eye with one growing lesion, in small pictures.
struct FollowedEye {
    static constexpr int pixels = 384;
    SimulatedEye eye = withOneFocus(drawStargardtEye(4, Eye::Left));

    static SimulatedEye withOneFocus(SimulatedEye eye) {
        eye.atrophy.foci = {{{0.7, 0.3}, 0.9}};
        eye.atrophy.islands.clear();
        eye.atrophy.radialMmPerYear = 0.12;
        return eye;
    }

    SimulatedFaf at(int months) const { return plainFafOf(eye, months, {pixels}); }

    /// The same lesion among other vessels, which the program therefore cannot match.
    SimulatedFaf unmatchableAt(int months) const {
        SimulatedEye other = drawStargardtEye(9, Eye::Left);
        other.atrophy = eye.atrophy;
        SimulatedFaf faf = plainFafOf(other, months, {pixels});
        faf.fundus.acquisition = at(months).fundus.acquisition;
        return faf;
    }
};

inline double atrophyMm2Of(const SimulatedFaf& faf) {
    return countSet(faf.atrophy) * faf.fundus.pixelSize->areaMm2();
}

inline Affine trueTransform(const SimulatedFaf& fixed, const SimulatedFaf& moving) {
    return fixed.pixelsToMm.inverse() * moving.pixelsToMm;
}

inline std::vector<Landmark> trueLandmarks(const SimulatedFaf& fixed, const SimulatedFaf& moving) {
    std::vector<Landmark> landmarks;
    for (const Point place : {Point{80, 70}, {300, 95}, {285, 310}, {100, 280}}) {
        landmarks.push_back({trueTransform(fixed, moving)(place), place});
    }
    return landmarks;
}

} // namespace retinacast::test
