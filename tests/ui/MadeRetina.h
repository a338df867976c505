#pragma once

#include "workflow/Analysis.h"

namespace retinacast::test {

/// A small eye with round numbers that owes nothing to the simulator or a model. Its one lesion lies superior and
/// temporal to the fovea, and the left eye is the mirror image of the right one.
///
/// The raster has 21 B-scans 300 µm apart, of 200 A-scans 30 µm apart and 160 rows of 5 µm. In the right eye the fovea
/// is at A-scan 90 of B-scan 11, and the lesion covers A-scans 30 to 59 of B-scans 4 to 7.
Scan madeScan(Eye eye);
Segmentation madeLines(Eye eye);

/// Both, with a registered and graded FAF of 25 µm a pixel. The localizer has 30 µm a pixel.
Analysis madeAnalysis(Eye eye);

} // namespace retinacast::test
