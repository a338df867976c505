#pragma once

#include "report/Page.h"
#include "wording/TrendWording.h"

// The patient report's pictures. Each draws inside its box and keeps the true proportions of the fundus. None shows a
// FAF's caption strip, which may name the patient.
namespace retinacast {

/// The FAF or the scan on which `measure` was last measured, with its outlines and the ensemble's.
void drawLatestPicture(Page& page, const QRectF& box, const EyeHistory& eye, Measure measure, const Calendar& calendar);

/// The outlines of all registered visits, coloured by date, on the latest of them in the first one's frame.
void drawNestedOutlines(Page& page, const QRectF& box, const EyeHistory& eye, Measure measure,
                        const Calendar& calendar);

} // namespace retinacast
