#pragma once

#include "base/Progress.h"
#include "progression/GrowthModel.h"

namespace retinacast {

/// With fewer, the fitted rate would err by more than the published one is likely to.
inline constexpr int fewestPatientsForFit = 20;

/// Either eye may have no area.
using PatientAreas = std::array<AreaSeries, 2>;

/// By restricted maximum likelihood. Drift and skew stay those of `start`; so does the fellows' correlation unless ten
/// patients were followed in both eyes, and the error unless ten eyes have three visits.
/// Throws InputError when too few patients were followed for fewestDaysForRate, or they did not grow; and Cancelled.
Population fitPopulation(std::vector<PatientAreas> patients, const Population& start = {},
                         const Progress& progress = {});

} // namespace retinacast
