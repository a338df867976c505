#pragma once

#include "wording/TrendWording.h"

// What an eye's page and the table of all eyes must show alike.
namespace retinacast {

struct MarkedFigure {
    double number = 0;
    Marks marks;
};

/// In mm². `latest` is the last point of the leading measure, whose scale the prognosis may have corrected.
MarkedFigure latestAreaOf(const EyeHistory& eye, const TrendPoint& latest);

/// Of a figure that rests on this visit's fovea. `approved` tells of all else that it rests on.
Marks foveaMarksOf(const VisitSummary& visit, Measure measure, bool approved);

/// Then an outline is wrong.
bool hasFallingArea(const EyeHistory& eye, const Trend& trend);

/// The figure with its marks and its range. A cut lesion's upper limit would be none, so it has no range.
QString predictionText(const QString& figure, const Prediction& prediction, Marks marks);

} // namespace retinacast
