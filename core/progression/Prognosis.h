#pragma once

#include "progression/GrowthModel.h"
#include "progression/Progression.h"

namespace retinacast {

/// The horizon of the one figure that leads, and all that are tabulated.
inline constexpr int projectedMonths = 12;
inline constexpr std::array prognosisMonths{6, 12, 24};

/// The edge is not followed for longer.
inline constexpr double farthestMonths = 120;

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
    Prediction months;       ///< from the latest visit; each is infinite beyond farthestMonths

    bool isReached() const { return distanceUm == 0; }
};

/// When each place turns atrophic, on a grid of nearly square pixels over the latest picture.
struct AtrophyMap {
    Map months; ///< 0 in the lesion, infinite beyond farthestMonths, and missing where the picture cannot be judged
    PixelSize pixelSize;
    Affine toView;                 ///< to the pixels of the latest visit's view
    std::optional<Affine> toFrame; ///< to the common frame, when that visit lies in it
    bool ownDirections = false;    ///< the eye's visits show where its edge moves faster; otherwise it moves evenly

    /// The lesion with its expected growth. Its area is the prognosis's, as far as the picture has room.
    Mask lesionAfter(double months) const;

    /// The same on another grid, such as the view's or the frame's.
    Mask lesionAfter(double months, const Affine& toGrid, int rows, int columns) const;
};

/// The one prognosis of an eye. Months count from `start.date`.
struct Prognosis {
    Measure measure = Measure::Ddaf;
    std::size_t visit = 0; ///< the latest that enters it, by its place among the eye's visits
    DatedArea start;       ///< that visit's area, corrected if its scale is contradicted. A lower bound makes all so
    bool estimated = false;
    bool approved = false; ///< all that it rests on is

    // What it rests on, beside `course.population`.
    int visits = 1; ///< of this eye
    std::chrono::sys_days since;
    int fellowVisits = 0;

    RootCourse course;
    std::optional<LastChange> lastChange;
    std::optional<double> edgeMmPerYear; ///< the next year's growth in mm² for each mm of edge
    std::optional<FoveaOutlook> fovea;   ///< none without a fovea at which the picture can be judged
    std::shared_ptr<const AtrophyMap> map; ///< never null

    Prediction rootMmPerYear() const { return course.rate(); }
    Prediction mm2PerYear() const; ///< that rate at the lesion's size, over the next year
    Prediction areaMm2After(double months) const { return course.areaMm2After(months); }
};

/// A prognosis, or a sentence on why there is none.
using Prognosed = std::expected<Prognosis, Message>;

/// Of the eye's leading measure. `fellow` may be null.
Prognosed prognosisOf(const Progression& eye, const Progression* fellow, const Population& population);

/// An eye's own measured growth up to a day and from it on. A visit on that day counts for both.
struct GrowthAround {
    std::expected<Growth, Message> before;
    std::expected<Growth, Message> after;
};

GrowthAround growthAround(const Progression& progression, Measure measure, std::chrono::sys_days day);

} // namespace retinacast
