#pragma once

#include "lesions/FafDarkness.h"
#include "lesions/FafGrades.h"

namespace retinacast {

/// The least darkness of each grade.
struct DarknessThresholds {
    double ddaf = 0.9;
    double qdaf = 0.5;

    bool operator==(const DarknessThresholds&) const = default;
};

/// Grades the FAF's pixels, leaving out the vessels, the disc and the darkness of a normal fovea. Holes and satellites
/// of at least smallestLesionMm2 are kept.
Grades proposeGrades(const FafDarkness& faf, DarknessThresholds thresholds = {});

/// The patch at least this dark around `seed`, in pixels of the FAF. It does not run along vessels, but may be at the
/// disc or the fovea. Empty when the seed is not in such a patch.
Mask grownFrom(const FafDarkness& faf, Point seed, double leastDarkness);

} // namespace retinacast
