#pragma once

#include "forecast/Statistics.h"

#include <QString>

#include <string_view>
#include <vector>

namespace retinacast {

QString scoreText(double value); ///< a dash for a missing one
QString estimateText(const Estimate& estimate);

/// The names and titles of the forecast and of what it is compared with.
std::vector<std::pair<std::string_view, QString>> scoredMethods();

} // namespace retinacast
