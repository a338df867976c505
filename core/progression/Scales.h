#pragma once

#include "progression/Placement.h"

namespace retinacast {

/// A visit whose stated pixel size the vessels contradict.
struct ScaleConflict {
    std::size_t visit = 0;
    double factor = 1;      ///< its pixels are this much larger than stated, to judge by the other pictures
    bool corrected = false; ///< the others outvote it. Otherwise nobody can tell which scale is right
};

/// Each registered view states a scale for the whole eye, and so does the other view of its visit. A majority decides,
/// in which nominal scales count only against each other.
std::vector<ScaleConflict> scaleConflictsOf(std::span<const VisitViews> visits, ViewKind kind,
                                            const Placements& placements);

/// What a visit's stated pixel size must be multiplied by: 1 unless it is corrected.
double correctionOf(std::span<const ScaleConflict> conflicts, std::size_t visit);

} // namespace retinacast
