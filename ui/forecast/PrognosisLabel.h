#pragma once

#include "state/Session.h"

class QLabel;

namespace retinacast {

/// Gives the 12-month figure of the open visit's eye with its warnings, or says why there is none.
QLabel* prognosisLabel(Session& session);

} // namespace retinacast
