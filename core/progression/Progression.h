#pragma once

#include "progression/Growth.h"
#include "progression/Placement.h"

namespace retinacast {

/// A visit whose stated pixel size the vessels contradict.
struct ScaleConflict {
    std::size_t visit = 0;
    double factor = 1;      ///< its pixels are this much larger than stated, to judge by the other visits
    bool corrected = false; ///< the others outvote it. Otherwise nobody can tell which scale is right
};

/// The pixels in which one kind of view is compared: a grid over the reference visit's FAF or scanned area.
struct CommonFrame {
    int rows = 0;
    int columns = 0;
    PixelSize pixelSize;
    bool estimated = false;     ///< the reference's scale, which all areas in this frame have, is nominal
    std::optional<Point> fovea; ///< the reference's
    std::size_t reference = 0;
    std::vector<Placed> visits; ///< from each visit's view to this frame
    std::vector<ScaleConflict> scaleConflicts;
};

/// One measure at one visit.
struct TrendPoint {
    std::size_t visit = 0; ///< its place among the eye's visits
    std::chrono::sys_days date;
    Value own;              ///< on all of the visit's own picture, at its own scale
    bool estimated = false; ///< that scale is nominal
    bool approved = false;

    // Only for a visit that lies in the common frame.
    std::optional<Value> compared; ///< at the frame's scale, over the area that the visits share
    Mask outline;                  ///< in the frame's pixels
};

/// One measure over time.
struct Trend {
    Measure measure = Measure::Ddaf;
    std::vector<TrendPoint> points; ///< earliest first
    Mask shared;                    ///< in the frame's pixels: what every compared visit could judge
    double sharedMm2 = 0;
    bool estimated = false; ///< the compared areas and the rates come from a nominal scale
    std::expected<Growth, Message> growth;

    bool isApproved() const;                  ///< at every compared visit
    const TrendPoint* latestCompared() const; ///< null when there is none
};

/// The latest area, grown evenly in its square root.
struct Projection {
    DatedArea start;
    double rootMmPerYear = 0;
    bool atOwnRate = false; ///< otherwise at the published one
    bool estimated = false;
    bool approved = false; ///< all that it rests on is

    double areaMm2After(double months) const;
};

/// One eye over time.
struct Progression {
    std::vector<VisitViews> visits;
    std::array<CommonFrame, 2> frames; ///< by ViewKind; without pixels when no visit has that kind
    std::vector<Trend> trends;         ///< one for each of the areaMeasures

    const CommonFrame& frame(ViewKind kind) const { return frames.at(static_cast<std::size_t>(kind)); }
    const Trend& trend(Measure measure) const { return *std::ranges::find(trends, measure, &Trend::measure); }
};

/// Registers the visits, which are given earliest first, and measures them. A view without a date is left out.
/// Throws Cancelled.
Progression progressionOf(std::vector<VisitViews> visits, const Progress& progress = {});

/// The same for visits whose placements are known.
Progression progressionOf(std::vector<VisitViews> visits, const Placements& faf, const Placements& oct);

/// The measure of atrophy that leads a report: DDAF, unless RPE loss was measured months later or alone has a rate.
Measure leadingMeasureOf(const Progression& progression);

/// At the eye's own rate, if that is of the whole lesion and reaches the latest visit; otherwise at the published one,
/// which is known only for atrophy. Nothing for QDAF, and without a lesion large enough to project.
std::optional<Projection> projectionOf(const Trend& trend);

/// A visit's picture in the common frame; black outside it. Empty for a visit that does not lie in the frame.
GreyImage pictureInFrame(const Progression& progression, ViewKind kind, std::size_t visit);

} // namespace retinacast
