#pragma once

#include "corrections/Corrections.h"

namespace retinacast {

/// Repeats a corrected stretch in up to `reach` B-scans on each side of its own, following the tissue from picture to
/// picture. A mark changes only where the band is lost, and a moved line never changes that. Carried lines keep the
/// confidence they had, since nobody has looked at them. A side ends at a B-scan that is absent, ungradable or too
/// unlike the last. Only rasters change.
Segmentation carryToNeighbours(Segmentation segmentation, const Scan& scan, Stretch stretch, int reach);

} // namespace retinacast
