#include "eye/Scan.h"

namespace retinacast {

bool BScan::isAbsent() const {
    return !valid.empty() && !std::ranges::contains(valid.values(), std::uint8_t{1});
}

std::optional<Affine> enFaceToLocalizer(const Scan& scan) {
    if (scan.pattern != ScanPattern::Raster || scan.tracks.size() < 2 || scan.ascans() < 2) {
        return std::nullopt;
    }
    const BScanTrack& first = scan.tracks.front();
    const Point along = (first.end - first.start) * (1.0 / (scan.ascans() - 1));
    const Point across = (scan.tracks.back().start - first.start) * (1.0 / (scan.bscanCount() - 1));
    return Affine{along.x, across.x, first.start.x, along.y, across.y, first.start.y};
}

} // namespace retinacast
