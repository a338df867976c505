#pragma once

#include "workflow/History.h"

namespace retinacast {

/// Where an eye's visits contradict each other or themselves by more than grading noise, and what is doubtful in them.
/// docs/checks.md has the limits.
std::vector<Finding> checksOf(const EyeHistory& eye, const Population& population);

/// Those of both eyes, and the strays.
std::vector<Finding> findingsOf(const PatientHistory& history);

} // namespace retinacast
