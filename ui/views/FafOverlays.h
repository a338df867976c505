#pragma once

#include "models/Session.h"
#include "views/Drawing.h"

// What is drawn on a FAF, in its pixels.
namespace retinacast {

/// With its contrast stretched, so that pictures of different kinds can be compared.
QImage stretchedImageOf(const Map& grey);

/// A tint that tells the inside of a lesion from its holes.
Raster tintOf(const Grades& grades);

Drawing outlinesOfGrades(const Grades& grades);

/// The fovea, if it is located, and the zone around the disc in which nothing is proposed.
Drawing anatomyOf(const FafAnalysis& faf);

/// A view of the FAF with its DDAF and the fresh forecasts, above a line on what they rest on.
QWidget* makeFafWithForecasts(Session& session);

} // namespace retinacast
