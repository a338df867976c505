#pragma once

#include "workflow/Analysis.h"

namespace retinacast {

/// What the vessels of a scan and its FAF say where the files are silent.
struct Settlement {
    std::optional<Fundus> faf; ///< at the scan's scale, for a FAF whose own is nominal or unknown
    std::optional<Scan> scan;  ///< in the other order, for one whose order was assumed wrongly
};

/// False once a person has corrected or approved anything, since their figures must stay.
bool maySettle(const Analysis& analysis);

/// Needs the lines, and the registration of a FAF that has a scale. A FAF may be turned against the scan, so its order
/// is tried by registering, and not by `orderShownBy`. Throws Cancelled.
Settlement settlementOf(const Analysis& analysis, const Progress& progress = {});

} // namespace retinacast
