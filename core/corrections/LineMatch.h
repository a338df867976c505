#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// Where a stretch of a line lies in another B-scan.
struct LineMatch {
    int shift = 0;             ///< the eye's sideways movement: A-scan a there shows what a - shift showed
    std::vector<float> depths; ///< one per A-scan of the stretch; missing where the line was
};

/// Finds the tissue around `depths`, which begin at A-scan `first` of `from`, again in `to`. It goes by the pictures
/// alone and allows for the eye having moved up, down or sideways, or tilted. Nothing when they are too unlike.
std::optional<LineMatch> matchLine(const BScan& from, const BScan& to, const ScanSpacing& spacing, int first,
                                   std::span<const float> depths);

} // namespace retinacast
