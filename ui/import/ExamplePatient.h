#pragma once

#include "archive/Importing.h"

namespace retinacast {

/// A simulated patient with Stargardt disease, the same each time: a scan and then its FAF, for three yearly visits of
/// the right eye and then of the left.
std::vector<ImportRequest> examplePatient();

} // namespace retinacast
