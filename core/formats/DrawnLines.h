#pragma once

#include "formats/Arrangement.h"

// A viewer draws each B-scan's place on the localizer in green. `green` is how far that channel exceeds the others.
namespace retinacast::formats {

/// The brightest straight line, from left to right. Nothing for any other drawing.
std::optional<BScanTrack> drawnLineIn(const GreyImage& green);

/// What is drawn takes the grey around it, or it would pass for a vessel.
GreyImage withoutDrawing(const GreyImage& grey, const GreyImage& green);

/// What the lines found on some frames say of all. Without two lines that differ, they say nothing.
struct DrawnRaster {
    StoredTracks tracks;     ///< of every frame, when the lines are level and evenly spaced
    bool isNoRaster = false; ///< they are not
};

DrawnRaster rasterOfLines(const StoredTracks& found);

} // namespace retinacast::formats
