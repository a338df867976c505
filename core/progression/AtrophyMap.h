#pragma once

#include "progression/GrowthModel.h"
#include "progression/Progression.h"

namespace retinacast {

/// The edge is not followed for longer.
inline constexpr double farthestMonths = 120;

/// Of where an edge lies, against another outline or the fovea.
inline constexpr double edgeErrorUm = 60;

/// When each place turns atrophic, on a grid of nearly square pixels over the latest picture.
struct AtrophyMap {
    Map months; ///< 0 in the lesion, infinite beyond farthestMonths, and missing where the picture cannot be judged
    PixelSize pixelSize;
    Affine toView;                 ///< to the pixels of the latest visit's view
    std::optional<Affine> toFrame; ///< to the common frame, when that visit lies in it
    bool ownDirections = false;    ///< the eye's visits show where its edge moves faster; otherwise it moves evenly
    double edgeMm = 0;             ///< the length of the lesion's edge

    /// The lesion with its expected growth. Its area is the prognosis's, as far as the picture has room.
    Mask lesionAfter(double afterMonths) const;

    /// The same on another grid, such as the view's or the frame's.
    Mask lesionAfter(double afterMonths, const Affine& toGrid, int rows, int columns) const;
};

/// Moves the edge of the point's lesion so that its area follows the course. `earlier` may be null; otherwise both lie
/// in the common frame, and the growth between them sets the directions.
AtrophyMap atrophyMapOf(const Progression& eye, Measure measure, const TrendPoint& point, const TrendPoint* earlier,
                        const RootCourse& course);

} // namespace retinacast
