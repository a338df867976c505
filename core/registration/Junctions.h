#pragma once

#include "registration/Vessels.h"

namespace retinacast {

/// A place where vessels of different directions meet, so that it is fixed both ways.
struct Junction {
    Point position;      ///< in pixels of the vessels
    int arms = 0;        ///< 2 at a bend, 3 at a branching, 4 at a crossing
    double firmness = 0; ///< how well the arms fix it in its weaker direction
};

/// The firmest first.
std::vector<Junction> findJunctions(const Vessels& vessels);

/// The branchings and crossings alone, in pixels of the picture.
std::vector<Point> findBranchings(const Vessels& vessels);

} // namespace retinacast
