#pragma once

#include "image/Grid.h"

namespace retinacast {

/// What a path pays to change rows from one column to the next.
struct StepCost {
    float stiffness = 0; ///< times the square of the step, less the guide's own step
    float jump = 0;      ///< the most that any step costs, so that a line can follow a real break
};

/// The row in each column of the cheapest path through `cost` [column, row], which may hold infinity. Steps are
/// measured against `guide`, a row per column, so that a tilted retina costs no more than a level one.
std::vector<int> shortestPath(const Map& cost, StepCost step, std::span<const float> guide);

} // namespace retinacast
