#pragma once

#include "state/Session.h"

class QMenu;

namespace retinacast {

/// Sets the probability at which the forecasts are outlined. Its commands join `menu`, and those that step the
/// threshold act only while `hasForecast` holds.
QWidget* makeThresholdControl(Session& session, QMenu* menu, const std::function<bool()>& hasForecast);

} // namespace retinacast
