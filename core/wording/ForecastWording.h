#pragma once

#include "workflow/ForecastRate.h"

#include <QString>

namespace retinacast {

QString titleOf(Pace pace);

/// Sentences on a forecast's growth against the published rate, and on how sure that class is.
QString rateText(const ForecastRate& rate);

} // namespace retinacast
