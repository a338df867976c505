#pragma once

#include "image/Geometry.h"

#include <optional>
#include <vector>

namespace retinacast {

/// The optic disc as a circle on the retina. One that lies outside the picture says that it shows none.
struct PlacedDisc {
    Point centre;
    Point rim; ///< any point of its edge

    bool operator==(const PlacedDisc&) const = default;
};

/// The corners of an open line that no region grows across.
using BlockingLine = std::vector<Point>;

/// What a person has placed on a FAF beside its grades, in its pixels.
struct FafMarks {
    std::optional<Point> fovea;
    std::optional<PlacedDisc> disc;
    std::vector<BlockingLine> blockingLines;

    bool isEmpty() const { return !fovea && !disc && blockingLines.empty(); }
    bool operator==(const FafMarks&) const = default;
};

} // namespace retinacast
