#pragma once

#include "workflow/ForecastRate.h"

#include <QString>

namespace retinacast {

QString titleOf(Pace pace);

/// Sentences on a forecast's growth against the published rate, and on how sure that class is.
QString rateText(const ForecastRate& rate);

/// One sentence on how much new atrophy a forecast has, and on which features drove it.
QString driversText(const Analysis& analysis, const Forecast& forecast, const PredictedGrowth& growth);

/// A member's share of the growth, or that it is switched off.
QString shareText(const Analysis& analysis, const PredictedGrowth& growth, const std::string& member);

} // namespace retinacast
