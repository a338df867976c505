#pragma once

#include "eye/Days.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace retinacast {

inline constexpr int defaultWindowDays = 45;

/// The days that count as some months after a scan.
struct Horizon {
    std::chrono::sys_days scanned;
    int months = 0;
    int windowDays = defaultWindowDays;

    double daysOff(std::chrono::sys_days day) const {
        return std::abs(daysBetween(scanned, day) - months * 365.25 / 12);
    }
    bool holds(std::chrono::sys_days day) const { return daysOff(day) <= windowDays; }

    /// The visits that it holds, nearest first, and of two as near the one listed first. `dayOf` gives a visit's day,
    /// or nothing for one that cannot follow the scan.
    template <std::ranges::range Visits>
    auto nearestOf(const Visits& visits, const auto& dayOf) const {
        std::vector<const std::ranges::range_value_t<Visits>*> found;
        for (const auto& visit : visits) {
            if (const std::optional<std::chrono::sys_days> day = dayOf(visit); day && holds(*day)) {
                found.push_back(&visit);
            }
        }
        std::ranges::stable_sort(found, {}, [&](const auto* visit) { return daysOff(*dayOf(*visit)); });
        return found;
    }
};

} // namespace retinacast
