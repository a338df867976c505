#pragma once

#include "workflow/Analysis.h"

namespace retinacast {

/// Makes the folder and those above it, unless they exist. Throws InputError.
void makeFolder(const std::filesystem::path& folder);

/// The text of result.json. Stale results are left out.
std::string resultJson(const Analysis& analysis);

/// Writes result.json, the loss masks and each fresh forecast's arrays into an existing folder. Throws InputError.
void writeResults(const Analysis& analysis, const std::filesystem::path& folder);

/// The files that writeResults makes for one horizon, relative to its folder.
std::vector<std::filesystem::path> forecastFiles(int months);

/// Writes <slab>/<feature>.nrrd for all 52 maps into an existing folder. Throws InputError.
void writeFeatureMaps(const Scan& scan, const FeatureMaps& maps, const std::filesystem::path& folder);

} // namespace retinacast
