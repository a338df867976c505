#pragma once

#include "progression/AtrophyMap.h"

namespace retinacast {

/// The horizon of the one figure that leads, and all that are tabulated.
inline constexpr int projectedMonths = 12;
inline constexpr std::array prognosisMonths{6, 12, 24};

/// From the visit before the latest to the latest.
struct LastChange {
    std::chrono::sys_days since;
    double mm2 = 0;
    double noiseMm2 = 0; ///< two gradings of an unchanged lesion differ by less in 19 of 20 cases

    bool exceedsNoise() const { return std::abs(mm2) > noiseMm2; }
};

/// When the atrophy reaches the centre of the fovea.
struct FoveaOutlook {
    double distanceUm = 0; ///< from the nearest edge
    Prediction months;     ///< from the latest visit; each is infinite beyond farthestMonths

    bool isReached() const { return distanceUm == 0; }
};

/// The one prognosis of an eye. Months count from `start.date`.
struct Prognosis {
    Measure measure = Measure::Ddaf;
    std::size_t visit = 0; ///< the latest that enters it, by its place among the eye's visits
    DatedArea start;       ///< that visit's area, corrected if its scale is contradicted. A lower bound makes all so
    bool estimated = false;
    bool approved = false; ///< all that it rests on is

    // What it rests on, beside `course.population`.
    int visits = 1; ///< of this eye, from `since` to the start
    std::chrono::sys_days since;
    int fellowVisits = 0;

    RootCourse course;
    std::optional<LastChange> lastChange;
    std::optional<double> edgeMmPerYear;   ///< the next year's growth in mm² for each mm of edge
    std::optional<FoveaOutlook> fovea;     ///< none without a fovea at which the picture can be judged
    std::shared_ptr<const AtrophyMap> map; ///< never null

    bool hasOwnSpeed() const; ///< its visits span enough time to tell
    Prediction rootMmPerYear() const { return course.rate(); }
    Prediction mm2PerYear() const; ///< that rate at the lesion's size, over the next year
    Prediction areaMm2After(double months) const;
};

/// A prognosis, or a sentence on why there is none.
using Prognosed = std::expected<Prognosis, Message>;

Prognosed prognosisOfNothing();

/// Of the eye's leading measure. `fellow` may be null.
Prognosed prognosisOf(const Progression& eye, const Progression* fellow, const Population& population);

/// What it was at an earlier visit, from nothing later.
Prognosed prognosisAt(std::size_t visit, Measure measure, const Progression& eye, const Progression* fellow,
                      const Population& population);

/// The expected lesion as the share of each pixel of a grid over the scan of the prognosis's visit. Nothing when that
/// visit's FAF would be needed and is not registered to its scan.
std::optional<Map> expectedOnScan(const Prognosis& prognosis, const Progression& eye, double months, int rows,
                                  int columns);

bool hasOpenScaleConflict(const Progression& eye, Measure measure); ///< one that is not corrected

/// The compared areas, up to a day.
AreaSeries areasOf(const Progression& eye, Measure measure, std::chrono::sys_days until = std::chrono::sys_days::max());

/// An eye's own measured growth up to a day and from it on. A visit on that day counts for both.
struct GrowthAround {
    std::expected<Growth, Message> before;
    std::expected<Growth, Message> after;
};

GrowthAround growthAround(const Progression& progression, Measure measure, std::chrono::sys_days day);

} // namespace retinacast
