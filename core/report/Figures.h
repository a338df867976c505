#pragma once

#include "report/Page.h"
#include "workflow/Analysis.h"

// The report's pictures. Each draws inside its box and keeps the true proportions of the fundus.
namespace retinacast {

/// The outer retina en face with the outlines of EZ and RPE loss, and a legend.
void drawMeasuredLesions(Page& page, const QRectF& box, const Analysis& analysis);

/// The same view with the outlines of the forecasts that were not withheld.
void drawForecastOutlines(Page& page, const QRectF& box, const Analysis& analysis);

/// The B-scan through the fovea, or else the middle one, with its lines. `retinaOnly` blackens the vitreous and the
/// sclera, where devices write their captions.
void drawBScan(Page& page, const QRectF& box, const Analysis& analysis, bool retinaOnly = false);
QString bscanHeading(const Analysis& analysis, const QString& day);

/// The same B-scan without lines, above bars where the EZ and the RPE are lost and a legend with these labels.
void drawLossesOnBScan(Page& page, const QRectF& box, const Analysis& analysis,
                       const std::map<Measure, QString>& labels, bool retinaOnly);

void drawFundus(Page& page, const QRectF& box, const Fundus& fundus, const QString& caption);

/// The FAF with the outlines of its grades and of one forecast, if it is registered; and its figures beside it.
void drawGradedFaf(Page& page, const QRectF& box, const FafAnalysis& faf, const Forecast* forecast);

/// Under a heading, a column for each member: its map, its own probability and its share of the area.
void drawMemberPanels(Page& page, const QRectF& whole, const Analysis& analysis, const Forecast& forecast);

} // namespace retinacast
