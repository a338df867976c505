#pragma once

#include "archive/StoredPopulation.h"
#include "workflow/Models.h"

namespace retinacast {

/// Fits the population to the approved visits of the archive's real patients, and stores it for all its prognoses.
/// Throws InputError when they are too few, and Cancelled; nothing is stored then.
Population refitPopulation(const Archive& archive, const Models& models, const Progress& progress = {});

} // namespace retinacast
