#pragma once

#include "base/Progress.h"
#include "registration/Vessels.h"

namespace retinacast {

/// Rough places where the fixed vessels may lie on the moving ones, as similarities from fixed to moving pixels of the
/// vessels, the likeliest first. Tries every shift, turns up to 18° and scales from 0.82 to 1.22.
std::vector<Affine> searchPlacements(const Vessels& fixed, const Vessels& moving, const Progress& progress = {});

/// The mean distance, in µm, between where two transforms put the fixed vessels.
double separationUm(const Affine& first, const Affine& second, const Vessels& fixed);

} // namespace retinacast
