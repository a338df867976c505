#pragma once

#include "cohort/Cohort.h"
#include "forecast/Example.h"
#include "progression/Prognosis.h"

// What an example's eye was expected to become, from the patient's visits up to its scan and from nothing later.
namespace retinacast {

/// Uniform growth stands in where there is no prognosis, so that no model wins by that.
Map prognosisFor(const Example& example, int months, const Progression& eye, std::size_t visit,
                 const Progression& fellow, const Population& population);

/// Gives each example its prognosis, by the published population. `firsts` are the examples' visits. All masks of an
/// eye are taken to cover one area, as training takes them, so the fellow eye counts only if it has an example.
void addPrognoses(std::span<Example> examples, std::span<const CohortVisit* const> firsts, const Cohort& cohort,
                  int months);

} // namespace retinacast
