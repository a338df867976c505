#pragma once

#include "workflow/Analysis.h"

namespace retinacast {

/// The prognosis leads a result, unless every ensemble answered, under its default settings, and has beaten it.
bool ensembleLeads(const Analysis& analysis);

/// The forecasts, or none while they are stale.
std::span<const Forecast> freshForecasts(const Analysis& analysis);

} // namespace retinacast
