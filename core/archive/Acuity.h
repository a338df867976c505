#pragma once

#include "base/Message.h"

namespace retinacast {

/// By convention.
inline constexpr double handMovementsLogMar = 2.3;

/// The logMAR of a visual acuity as a clinic writes it; docs/archive.md lists the forms. Light perception and its
/// absence have none. Throws an InputError for what it cannot read, and for a bare number that has two meanings.
std::optional<double> logMarOf(const std::string& acuity);

} // namespace retinacast
