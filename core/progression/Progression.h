#pragma once

#include "progression/Growth.h"
#include "progression/Scales.h"

namespace retinacast {

/// The pixels in which one kind of view is compared: a grid over the reference visit's FAF or scanned area.
struct CommonFrame {
    int rows = 0;
    int columns = 0;
    PixelSize pixelSize;
    bool estimated = false;     ///< the frame's scale is nominal. It is the reference's, unless that is outvoted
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
    std::optional<Value> compared;      ///< at the frame's scale, over the area that the visits share
    std::optional<Value> comparedUncut; ///< the same over the area that the visits with a whole lesion share
    PackedMask outline;                 ///< in the frame's pixels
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
Progression progressionOf(std::vector<VisitViews> visits, Matches& matches, const Progress& progress = {});
Progression progressionOf(std::vector<VisitViews> visits, const Progress& progress = {}); ///< outside an archive

/// The same for visits whose placements are known.
Progression progressionOf(std::vector<VisitViews> visits, const Placements& faf, const Placements& oct);

/// The measure of atrophy that leads a report: DDAF, unless RPE loss was measured months later, or alone
/// has a lesion or a rate.
Measure leadingMeasureOf(const Progression& progression);

/// A visit's picture in the common frame; black outside it. Empty for a visit that does not lie in the frame.
GreyImage pictureInFrame(const Progression& progression, ViewKind kind, std::size_t visit);

} // namespace retinacast
