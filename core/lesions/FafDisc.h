#pragma once

#include "registration/Vessels.h"

namespace retinacast {

/// Reaches past the edge of a large disc, and past the error of findDisc.
inline constexpr double discZoneUm = 1250;

/// The VesselPoint::wideContrast that the strongest tenth of the vessels reach.
float mainVesselContrast(const Vessels& vessels);

/// The centre of the optic disc in pixels of the picture, which it may lie just outside: the place from which main
/// vessels arch both up and down. A known fovea narrows the search. Nothing when there is no such place.
std::optional<Point> findDisc(const Picture& picture, const Vessels& vessels, std::optional<Point> fovea);

} // namespace retinacast
