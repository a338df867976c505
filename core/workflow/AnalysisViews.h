#pragma once

#include "archive/Records.h"
#include "progression/Views.h"
#include "workflow/Analysis.h"

namespace retinacast {

/// What progression needs of an analysis; a fraction of its memory. Whatever is stale or has no area is left out.
/// `methodOfLines` becomes the method of the scan's view, and `visit` names the views' series.
VisitViews viewsOf(const Analysis& analysis, const std::string& methodOfLines = {}, const VisitRecord& visit = {});

/// Only what is needed to register a FAF, graded or not. It must have a usable scale.
VisitViews ungradedViewsOf(const Fundus& faf, SeriesKey series, std::shared_ptr<const Vessels> traced = {});

} // namespace retinacast
