#pragma once

#include "progression/Views.h"
#include "workflow/Analysis.h"

namespace retinacast {

/// What progression needs of an analysis; a fraction of its memory. Whatever is stale or has no area is left out.
/// `methodOfLines` becomes the method of the scan's view.
VisitViews viewsOf(const Analysis& analysis, const std::string& methodOfLines = {});

} // namespace retinacast
