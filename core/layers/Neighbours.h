#pragma once

#include "layers/Tracing.h"

#include <optional>

namespace retinacast {

/// Where the B-scans on both sides expect the smooth lines (ILM, ORPE and CS) of the one between them, in the columns
/// where they are sure and agree. The eye moves between B-scans, so each neighbour is first shifted and tilted onto
/// this B-scan's Bruch's membrane. Nothing when they expect what it already has.
std::optional<Expectation> expectationOfNeighbours(const Trace& before, const Trace& own, const Trace& after);

} // namespace retinacast
