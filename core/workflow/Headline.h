#pragma once

#include "workflow/Analysis.h"

namespace retinacast {

/// The atrophic area to expect at one horizon.
struct Outlook {
    int months = 0;
    double areaMm2 = 0;
    bool lowerBound = false;
};

/// What leads a result: the measured RPE loss projected at the published rate, unless every ensemble answered, under
/// its default settings, and was tested on real patients.
struct Headline {
    bool fromEnsemble = false;
    std::vector<Outlook> outlooks; ///< empty when nothing was measured
};

/// The measured RPE loss at the published rate, at each fresh forecast's horizon or else at 6 and 12 months.
std::vector<Outlook> projectionsOf(const Analysis& analysis);

Headline headlineOf(const Analysis& analysis);

/// The forecasts, or none while they are stale.
std::span<const Forecast> freshForecasts(const Analysis& analysis);

} // namespace retinacast
