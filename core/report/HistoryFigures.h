#pragma once

#include "report/Page.h"
#include "wording/TrendWording.h"

// The patient report's pictures of the fundus. Each fills its box, whose shorter side spans `sideUm`. None shows a
// FAF's caption strip, nor its rim when no date may be told.
namespace retinacast {

/// The first and the latest picture of the eye's leading measure, the latest with the expected growth. An eye with one
/// visit has its picture twice: bare, and marked.
void drawThenAndNow(Page& page, const QRectF& box, const EyeHistory& eye, double sideUm, const Calendar& calendar);

/// One row that explains the marks on those pictures.
void drawThenAndNowLegend(Page& page, QPointF at, const PatientHistory& history);

/// The latest registered picture with the rings of growth, above a row with their dates.
void drawRingsOfGrowth(Page& page, const QRectF& box, const EyeHistory& eye, Measure measure, const Calendar& calendar);

} // namespace retinacast
