#pragma once

#include "eye/Scan.h"

namespace retinacast::formats {

/// Where each stored frame lies, with x to the right and y down as in the fundus view; nothing for one the file lacks.
using StoredTracks = std::vector<std::optional<BScanTrack>>;

/// One B-scan of the scan as we hold it.
struct Slot {
    std::optional<int> frame; ///< nothing for a gap
    bool mirrored = false;
};

/// How parallel frames make an evenly spaced raster in the fundus view.
struct RasterArrangement {
    std::vector<Slot> slots; ///< superior to inferior, or left to right when the frames are vertical
    BScanTrack first;
    BScanTrack last;
    double step = 0;       ///< the distance between slots, in the tracks' unit
    double storedStep = 0; ///< the usual distance between stored frames
    bool vertical = false; ///< the frames are closer to vertical than to horizontal, and run downward once mirrored
    bool uneven = false;   ///< the frames lie on no even grid, so each slot has the nearest one
};

/// Whether the tracks have a place and a length at all; some writers leave them zero.
bool areUsable(const StoredTracks& tracks);

/// Nothing unless usable tracks are parallel, of one length, and cover at least a quarter of their raster.
std::optional<RasterArrangement> arrangeRaster(const StoredTracks& tracks);

/// Those of the usable tracks that have the commonest direction and length.
StoredTracks commonestTracks(const StoredTracks& tracks);

/// Of a line, or around a circle.
double pathLength(const BScanTrack& track);

/// The pattern of usable tracks that are no raster.
ScanPattern patternOf(const StoredTracks& tracks);

} // namespace retinacast::formats
