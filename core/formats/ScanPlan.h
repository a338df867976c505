#pragma once

#include "formats/StoredScan.h"

namespace retinacast::formats {

/// A stored scan with the way from its frames to our B-scans.
struct ScanPlan {
    StoredScan stored;
    std::vector<Slot> slots;
    std::vector<BScanTrack> tracks; ///< one per final B-scan, or none
    bool resliced = false;
};

/// Settles the pattern, the order and the spacing that the scan has in the fundus view. No pixel is read.
ScanPlan planOf(StoredScan stored, FileWarnings& warnings);

} // namespace retinacast::formats
