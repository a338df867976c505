#pragma once

#include "registration/Vessels.h"

namespace retinacast {

/// How the fixed vessels lie on the moving ones, in pixels of the vessels. Each kind of evidence is a correlation times
/// the root of the shared area in mm², since chance correlations shrink with that root.
struct Alignment {
    Affine fixedToMoving;
    double vesselEvidence = 0; ///< from the two vessel images
    double detailEvidence = 0; ///< from the pictures' fine detail, which includes vessels too faint to trace
    double uncertaintyUm = 0;  ///< the error to expect from how the shared vessels are spread, over the shared field

    /// Chance gives the detail half as much as the vessels, whose arcades are alike in all eyes.
    double evidence() const { return vesselEvidence + 2 * detailEvidence; }
};

/// Pulls each fixed centre line onto the moving vessel beside it, by an affine, from within about 200 µm.
/// Nothing when too few vessels meet.
std::optional<Alignment> refineAlignment(const Vessels& fixed, const Vessels& moving, Affine fixedToMoving);

/// Climbs to the most evidence nearby. This helps where few vessels can be traced, as on a map of sparse B-scans.
Alignment polished(const Vessels& fixed, const Vessels& moving, Alignment alignment);

/// The moving vessel image on the fixed one's pixels, its directions turned with it.
Grid<Ridge> ridgesOnFixed(const Vessels& fixed, const Vessels& moving, const Affine& fixedToMoving);

} // namespace retinacast
