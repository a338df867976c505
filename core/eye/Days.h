#pragma once

#include <chrono>
#include <cstdlib>

namespace retinacast {

/// Pictures taken further apart than this do not show one state of a lesion, and so are of different visits.
inline constexpr int mostDaysWithinVisit = 60;

/// Negative when `to` is the earlier.
inline int daysBetween(std::chrono::sys_days from, std::chrono::sys_days to) {
    return static_cast<int>((to - from).count());
}

inline bool areOfOneVisit(std::chrono::sys_days first, std::chrono::sys_days second) {
    return std::abs(daysBetween(first, second)) <= mostDaysWithinVisit;
}

} // namespace retinacast
