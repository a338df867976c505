#pragma once

#include "layers/Tracing.h"

// Whether a band is there, as log-odds for each column of a BScanFrame.
namespace retinacast {

/// From the network's probabilities, evened out over a few columns.
Profile oddsAlong(const Profile& presence);

/// Leans towards the B-scans on both sides where they agree. At a lesion's edge they differ, so no edge moves.
Profile oddsBetween(const Profile& before, const Profile& own, const Profile& after);

Profile presenceOf(const Profile& odds);

/// 0 to 1, and under `doubtfulBelow` where the verdict could well be the other one. The few columns in which it turns
/// at a lesion's edge are no cause for doubt.
Profile surenessOf(const Profile& odds);

} // namespace retinacast
