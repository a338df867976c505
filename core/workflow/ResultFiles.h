#pragma once

#include "workflow/Analysis.h"

namespace retinacast {

/// The text of result.json. Stale results are left out.
std::string resultJson(const Analysis& analysis);

/// Writes result.json, the loss masks and each fresh forecast's arrays into an existing folder. Throws InputError.
void writeResults(const Analysis& analysis, const std::filesystem::path& folder);

/// Writes <slab>/<feature>.nrrd for all 52 maps into an existing folder. Throws InputError.
void writeFeatureMaps(const Scan& scan, const FeatureMaps& maps, const std::filesystem::path& folder);

} // namespace retinacast
