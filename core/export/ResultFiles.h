#pragma once

#include "progression/Prognosis.h"
#include "workflow/Analysis.h"

namespace retinacast {

/// The text of result.json. Stale results are left out.
std::string resultJson(const Analysis& analysis, const Prognosed& prognosis);

// These write into an existing folder, and throw InputError.
void writeResultJson(const Analysis& analysis, const Prognosed& prognosis, const std::filesystem::path& folder);
void writeResultArrays(const Analysis& analysis, const std::filesystem::path& folder); ///< masks and fresh forecasts

/// The files that writeResultArrays makes for one horizon, relative to its folder.
std::vector<std::filesystem::path> forecastFiles(int months);

/// Writes <slab>/<feature>.nrrd for all 52 maps into an existing folder. Throws InputError.
void writeFeatureMaps(const Scan& scan, const FeatureMaps& maps, const std::filesystem::path& folder);

} // namespace retinacast
