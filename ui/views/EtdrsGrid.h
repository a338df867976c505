#pragma once

#include "views/Drawing.h"

namespace retinacast {

class Analysis;

/// The ETDRS grid in a picture, with what must be said of it. Without a scale and a fovea it has no lines.
struct EtdrsGrid {
    Drawing drawing = {};
    QString notice = {};
};

/// By the scan's scale. `scanToPicture` leads from (A-scan, B-scan); it is absent when the scan's place is unknown.
EtdrsGrid etdrsGridOfScan(const Analysis& analysis, std::optional<Affine> scanToPicture);

/// In the FAF's pixels and by its own scale, as the areas by field are measured.
EtdrsGrid etdrsGridOfFaf(const Analysis& analysis);

/// `micronsToPicture` leads from µm around the circle's centre.
Polyline circleOf(double radiusUm, const Affine& micronsToPicture, Polyline style);

/// From µm around `centre` to the pixels in which it is given.
inline Affine micronsAround(Point centre, PixelSize size) {
    return {1 / size.xUm, 0, centre.x, 0, 1 / size.yUm, centre.y};
}

} // namespace retinacast
