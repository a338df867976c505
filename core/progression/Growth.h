#pragma once

#include "image/Geometry.h"
#include "results/Measure.h"

#include <chrono>
#include <expected>
#include <span>

namespace retinacast {

/// Over less time, a lesion's usual growth is smaller than the difference between two gradings of it.
inline constexpr int fewestDaysForRate = 150;

/// Two graders' areas differ by about this much (Cai et al., Am J Ophthalmol 2018;186:1).
inline constexpr double graderNoiseMm2 = 0.2;

/// The error of an outline in the root of its area, on registered pictures (from the data of arXiv:2608.10807).
inline constexpr double outlineErrorRootMm = 0.04;

double yearsBetween(std::chrono::sys_days from, std::chrono::sys_days to);

struct DatedArea {
    std::chrono::sys_days date;
    Value area;
    std::string method = {}; ///< what outlined it
};

/// The slope of a least-squares line.
struct Rate {
    double perYear = 0;
    std::optional<Range> interval; ///< 95 %, by Student's t; from three visits on
};

struct Growth {
    Rate areaMm2;
    std::optional<Rate> rootMm; ///< of the square root of the area, not of a radius; none for a lower bound

    /// The lesion is not all seen, so the rate is the least that the part in view shows beyond the outlines' errors.
    /// Such a rate has no interval.
    bool lowerBound = false;
    bool shrinks = false;  ///< atrophy lost more than graderNoiseMm2, which it cannot: an outline is wrong
    bool hasSteps = false; ///< the methods differ, so each has a line of its own, and only the slope is shared
    int visits = 0;        ///< those that the lines were fitted to
    std::chrono::sys_days from;
    std::chrono::sys_days to;
};

/// Why two visits whose methods differ are not compared.
Message changeOfMethod();

/// The growth of areas that were measured over one region, earliest first; or a sentence on why there is no rate. A
/// lasting lesion's visits from before it appeared are left out, since they would make it seem slow.
std::expected<Growth, Message> growthOf(std::span<const DatedArea> areas, Course course = Course::Lasting);

} // namespace retinacast
