#pragma once

#include "report/Flow.h"
#include "wording/TrendWording.h"

namespace retinacast {

/// The appendix on one eye. It refers to the history, which must outlive them.
void addEyePages(Flow& flow, const PatientHistory& history, const EyeHistory& eye, const Calendar& calendar);

} // namespace retinacast
