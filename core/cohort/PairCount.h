#pragma once

#include "archive/Archive.h"

#include <span>

namespace retinacast {

/// The pairs of a scan and its follow-up that training would take up for one horizon. It may still refuse a scan that
/// it finds unsuitable, or a follow-up that it cannot register.
struct PairCount {
    /// `paired` has the patient and the eye of each pair.
    PairCount(int horizonMonths, const std::vector<std::pair<std::string, Eye>>& paired);

    int months;
    int pairs;
    int eyes;
    int patients;
};

// These run no network. They throw InputError and Cancelled.
std::vector<PairCount> pairCountsOf(const Archive& archive, std::span<const int> horizonsMonths,
                                    const Progress& progress = {});
std::vector<PairCount> pairCountsOf(const std::filesystem::path& table, std::span<const int> horizonsMonths,
                                    const Progress& progress = {});

} // namespace retinacast
