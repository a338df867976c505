#pragma once

#include "forecast/ModelCard.h"
#include "image/Grid.h"

#include <QImage>
#include <QPolygonF>

// From maps and masks to pictures and lines, for the window and the report.
namespace retinacast {

/// The 1st to the 99th percentile of the known values; never empty.
Range displayRange(const Map& map);

/// Black to white over the range, and blue-grey where a value is missing.
QImage imageOf(const Map& map, Range range);
QImage imageOf(const GreyImage& grey);

/// Closed lines around the mask's parts and holes, through the middles of their pixels' sides. 0,0 is the centre of
/// the top-left pixel.
std::vector<QPolygonF> outlinesOf(const Mask& mask);

} // namespace retinacast
