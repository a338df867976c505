#pragma once

#include "formats/StoredScan.h"

namespace retinacast::formats {

/// The scans that a file's frames make, the largest first. A raster's stray frames are left out with a warning, and
/// frames of another spacing, such as the circles of a radial scan, become auxiliary scans.
std::vector<StoredScan> partsOf(StoredScan stored, FileWarnings& warnings);

/// Whether so many of all frames are the scan, and the rest strays.
inline bool isMostOfScan(std::size_t frames, std::size_t all) {
    return frames >= 3 && 4 * frames >= 3 * all;
}

Message strayFramesLeftOut(std::size_t count);

} // namespace retinacast::formats
