#pragma once

#include "layers/BScanFrame.h"
#include "layers/Tracing.h"

namespace retinacast {

/// A B-scan's result on its BScanFrame, without the evidence for the lines, which is too large to keep for a volume.
struct TracedBScan {
    Trace trace;
    Evidence verdicts;
    Profile ezOdds;
    Profile rpeOdds;
};

/// Fills this B-scan's row of each of the result's maps: the lines in their order, and missing where none can be seen.
void enterInto(Segmentation& result, const Scan& scan, const BScanFrame& frame, int bscan, const TracedBScan& traced);

} // namespace retinacast
