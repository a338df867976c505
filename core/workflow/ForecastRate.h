#pragma once

#include "workflow/Analysis.h"

namespace retinacast {

/// Typical is from half to one and a half times the published rate.
enum class Pace { Slow, Typical, Fast };

Pace paceOf(double rootMmPerYear);
std::string_view nameOf(Pace pace); ///< slow, typical or fast

/// How fast the square root of the area grows from today's lesion to a forecast.
struct ForecastRate {
    double rootMmPerYear = 0;
    std::optional<Range> range;  ///< from the model's held-out errors
    bool fromFaf = false;        ///< today's lesion is the FAF's DDAF, which the model was given, and not the RPE loss
    bool withinScanOnly = false; ///< the lesion reaches past what the forecast covers
};

/// Nothing for a withheld forecast, a lesion too small to project, or a forecast that is smaller than today's lesion.
std::optional<ForecastRate> rateOf(const Analysis& analysis, const Forecast& forecast);

} // namespace retinacast
