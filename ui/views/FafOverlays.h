#pragma once

#include "state/Session.h"
#include "views/Drawing.h"

// What is drawn on a FAF, in its pixels.
namespace retinacast {

/// With its contrast stretched, so that pictures of different kinds can be compared.
QImage stretchedImageOf(const Map& grey);

/// A tint that tells the inside of a lesion from its holes.
Raster tintOf(const Grades& grades);

Drawing outlinesOfGrades(const Grades& grades);

/// The disc, and what is too dark to judge: nothing is proposed in either.
Drawing findingsOf(const FafReading& reading);

Drawing flecksOf(const FafReading& reading);
Drawing doubtsOf(const FafAnalysis& faf, const std::vector<Runs>& regions);
Drawing foveaOf(const FafAnalysis& faf);
Polyline blockingLineOf(BlockingLine line);

} // namespace retinacast
