#pragma once

#include "report/Flow.h"
#include "wording/TrendWording.h"

// An eye's tables, for the report and the window.
namespace retinacast {

/// A row per visit: its areas and the errors of its registrations.
Flow::Table visitsTable(const EyeHistory& eye, const Calendar& calendar);

/// A row per measure: its rates, or why it has none.
Flow::Table growthTable(const EyeHistory& eye, const Calendar& calendar);

/// The latest FAF's and the latest scan's areas by ETDRS field. No rows when neither has a fovea.
Flow::Table etdrsTable(const EyeHistory& eye, const Calendar& calendar);

/// A row per visit: what made each part, and who approved it. Without dates, nobody is named.
Flow::Table approvalsTable(const EyeHistory& eye, const Calendar& calendar);

} // namespace retinacast
