#pragma once

#include "report/Page.h"
#include "wording/TrendWording.h"

namespace retinacast {

/// From 0 for the first visit to 1 for the latest. Lightness rises all the way, so the order reads in greyscale.
QColor colourOfTime(double share);

/// The colour of each point's outline.
std::vector<QColor> coloursByDate(const Trend& trend);

/// The part of the frame that shows all the outlines with a margin; at least 4 mm across.
QRect regionOfOutlines(const Trend& trend, const CommonFrame& frame);

struct ChartStyle {
    QColor ink{0, 0, 0};
    QColor quiet = quietInk;
    QColor grid{0xDD, 0xDD, 0xDD};
    QColor paper{0xFF, 0xFF, 0xFF};
    bool outlook = true; ///< the projection and the ensemble's forecasts
};

/// A measure's area against time.
void drawTrendChart(Page& page, const QRectF& box, const EyeHistory& eye, Measure measure, const Calendar& calendar,
                    const ChartStyle& style = {});

} // namespace retinacast
