#pragma once

#include "report/Flow.h"
#include "wording/TrendWording.h"

namespace retinacast {

/// The sheets on one eye. They refer to `eye`, which must outlive them.
void addEyePages(Flow& flow, const EyeHistory& eye, const Calendar& calendar);

} // namespace retinacast
