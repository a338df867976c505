#pragma once

#include "registration/Landmarks.h"
#include "registration/Vessels.h"

namespace retinacast {

/// A junction in one picture and where its surroundings are found in the other, in pixels of the vessels.
struct JunctionMatch {
    Landmark pair;
    double missUm = 0;  ///< from where the transform expects it
    double quality = 0; ///< 0 to 1; best for a firm branching that looks the same in both pictures
};

/// Looks for each junction on its own, within 200 µm of where the transform expects it. Junctions that cannot be
/// recognised are left out.
std::vector<JunctionMatch> matchJunctions(const Vessels& fixed, const Vessels& moving, const Affine& fixedToMoving);

/// Up to `count` good matches far from one another, in reading order.
std::vector<Landmark> wellSpread(std::vector<JunctionMatch> matches, std::size_t count);

} // namespace retinacast
