#pragma once

#include "workflow/Analysis.h"

namespace retinacast {

/// One eye of a simulated patient with Stargardt disease and its FAF, the same each time. It has no lines yet.
Analysis exampleAnalysis(const Progress& progress = {});

} // namespace retinacast
