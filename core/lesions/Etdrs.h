#pragma once

#include "eye/Eye.h"
#include "image/Geometry.h"
#include "image/Grid.h"

#include <array>

namespace retinacast {

/// The ETDRS grid: circles 1, 3 and 6 mm across, with the two rings cut on the diagonals.
inline constexpr std::array etdrsRadiiUm{500.0, 1500.0, 3000.0};
inline constexpr std::array<std::string_view, 9> etdrsFieldNames{"centre",        "innerSuperior", "innerNasal",
                                                                 "innerInferior", "innerTemporal", "outerSuperior",
                                                                 "outerNasal",    "outerInferior", "outerTemporal"};

inline constexpr std::array<std::size_t, 4> superiorAndInferiorFields{1, 3, 5, 7};

using PerEtdrsField = std::array<double, etdrsFieldNames.size()>;

/// The field's place among the names; nothing outside the grid.
std::optional<std::size_t> etdrsFieldAt(Point fromFoveaUm, Eye eye);

/// The area of the set pixels in each field. The fovea is in the mask's pixels.
PerEtdrsField etdrsAreasMm2(const Mask& mask, PixelSize size, Point fovea, Eye eye);

/// The share of each field that the set pixels cover.
PerEtdrsField etdrsCoverageOf(const Mask& mask, PixelSize size, Point fovea, Eye eye);

} // namespace retinacast
