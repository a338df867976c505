#pragma once

#include "forecast/PredictedGrowth.h"
#include "results/Measure.h"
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

/// What today's lesion is to a forecast: the FAF's DDAF where the model was given that, and otherwise the RPE loss.
Measure baselineOf(const Analysis& analysis, const Forecast& forecast);

/// Of one of the analysis's own fresh forecasts, which was not withheld.
PredictedGrowth predictedGrowthOf(const Analysis& analysis, const Forecast& forecast);

} // namespace retinacast
