#pragma once

#include "base/Message.h"
#include "base/Progress.h"
#include "progression/Matches.h"

#include <expected>

// Lays the visits of one eye on each other. Everything here throws Cancelled.
namespace retinacast {

/// How a view of one visit lies on a view of another.
struct Placement {
    Affine movingToFixed;  ///< in pixels
    double rmsUm = 0;      ///< the residual at the landmarks of the registrations between visits
    bool byPerson = false; ///< it rests on landmarks that a person placed
};

/// A placement, or a sentence on why there is none.
using Placed = std::expected<Placement, Message>;

/// A person's landmarks decide, also by way of the matches' waypoints. Otherwise it registers by the vessels, like with
/// like first. When that fails, the visits' other views are tried, as far as a visit's own FAF and scan are registered.
/// Fails whenever it is not sure, and for another eye or patient.
Placed registerVisits(const VisitViews& fixed, ViewKind fixedKind, const VisitViews& moving, ViewKind movingKind,
                      Matches& matches, const Progress& progress = {});

/// `measure` of the visit `other` as the share of each pixel of a grid of any size over `scanned`'s raster, in the
/// fundus view. It is missing where that visit does not show or cannot judge the place.
std::expected<Map, Message> lesionOnScanOf(const VisitViews& scanned, const VisitViews& other, Measure measure,
                                           int rows, int columns, Matches& matches, const Progress& progress = {});

/// For each visit, how its view of this kind lies on that of the reference. That is the first visit, unless more visits
/// can be registered to a later one.
struct Placements {
    std::size_t reference = 0;
    std::vector<Placed> visits;
};

Placements placeVisits(std::span<const VisitViews> visits, ViewKind kind, Matches& matches,
                       const Progress& progress = {});

/// Whether some of a lesion may lie outside `area`, a mask in another frame: it reaches the area's edge, lies beyond
/// it, or touches what its own view cannot judge. Specks under smallestLesionMm2 in all are no reason.
bool mayExceed(const Lesion& lesion, PixelSize pixelSize, const Affine& toFrame, const Mask& area);

} // namespace retinacast
