#pragma once

#include "formats/NameHints.h"
#include "formats/Series.h"

namespace retinacast {

/// For each series, what its file leaves open and its names or its disc suggest. A person must confirm these.
/// Throws Cancelled.
std::vector<NameHints> proposalsFor(std::span<const Series> series, const Progress& progress = {});

} // namespace retinacast
