#pragma once

#include "forecast/Example.h"

#include <random>

namespace retinacast {

/// The patients with the lowest lots are held out. Each draws their own, so that a few more or fewer patients hardly
/// change a split.
inline std::uint64_t lotOf(const std::string& patient, std::uint64_t seed) {
    return std::mt19937_64(Fingerprint().add(patient).number() + seed)();
}

} // namespace retinacast
