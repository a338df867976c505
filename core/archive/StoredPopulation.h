#pragma once

#include "archive/Archive.h"
#include "lesions/Population.h"

namespace retinacast {

/// The one that this archive's prognoses use: the published one, unless a centre has stored its own.
Population populationOf(const Archive& archive);

/// Logs the change. Storing the published one undoes a fit.
void storePopulation(const Archive& archive, const Population& population);

} // namespace retinacast
