#pragma once

#include "cohort/Cohort.h"
#include "forecast/Example.h"
#include "workflow/Models.h"

namespace retinacast {

/// Where training examples come from.
struct CohortRequest {
    std::filesystem::path source; ///< a cohort table, or an archive's folder
    int windowDays = defaultWindowDays;

    // For a table.
    ReadOptions reading = {};
    std::optional<std::filesystem::path> cacheFolder = {};
};

/// The examples of a horizon and a slab. Throws InputError when there are none, and Cancelled.
using ExampleSource = std::function<std::vector<Example>(int months, Slab slab, const Progress& progress)>;

/// Opens a cohort and goes through it for these horizons, so that `tell` has heard of every row or visit that is left
/// out before any training starts. Throws InputError or Cancelled.
ExampleSource openCohort(const CohortRequest& request, const Models& models, std::span<const int> horizonsMonths,
                         Slab slab, const std::function<void(const InputError&)>& tell, const Progress& progress = {});

} // namespace retinacast
