#pragma once

#include "lesions/DarknessThresholds.h"
#include "lesions/FafReading.h"

namespace retinacast {

/// A visit's DDAF as it stands by itself, laid on the picture of another visit of that eye.
struct NeighbouringDdaf {
    Map shares;     ///< of DDAF in its own pixels; missing where it cannot judge
    Affine fromFaf; ///< from the pixels of the picture that is being graded
};

/// The doubtful foci of DDAF, by their places in the reading, on which the visits before and after agree against the
/// network. Atrophy never heals, so a focus that both show was there in between, and one that neither shows was not.
/// Where they differ, as they do around any real growth, the picture decides alone.
std::vector<int> overruledFoci(const FafReading& reading, const NeighbouringDdaf& before,
                               const NeighbouringDdaf& after);

/// The grade that a region gets: its own, or a lower one if it is not as dark as the protocol asks. A faint one gets
/// none. Being overruled takes a faint region in, and leaves any other out.
Grade gradeOf(const FafRegion& region, DarknessThresholds thresholds, bool overruled);

Grades proposeGrades(const FafReading& reading, DarknessThresholds thresholds = {},
                     std::span<const int> overruled = {});

} // namespace retinacast
