#pragma once

#include "report/Page.h"
#include "wording/TrendWording.h"

// What the page on one scan and the report on a patient have in common.
namespace retinacast {

void drawSimulatedBanner(Page& page, double top, const QString& text);

/// Takes the row from the top of `rest`.
void drawKeyFigure(Page& page, QRectF& rest, const KeyFigure& figure);

/// What the marks mean, and what the program is.
void drawFoot(Page& page);

} // namespace retinacast
