#pragma once

#include "forecast/Forecast.h"

namespace retinacast {

/// What a forecast adds to today's lesion. The masks are those of the forecast.
struct PredictedGrowth {
    Mask today;
    Mask mask; ///< within the outline, and known not to be atrophic today
    double areaMm2 = 0;

    /// Exact Shapley shares of `mask` alone, largest first; they sum to its area. In each pixel, no member has
    /// a larger share than the forecast's `winner`.
    std::vector<Contribution> shares;

    std::optional<double> shareMm2Of(const std::string& member) const; ///< nothing for one that is switched off
};

/// Of the last of these forecasts, which drawOutlines has had with the same settings. `lesionToday` is the atrophic
/// part of each of its pixels, or missing.
PredictedGrowth predictedGrowth(std::span<const Forecast> upToHorizon, const OutlineSettings& settings,
                                const Map& lesionToday);

/// Indices of the forecast's members by falling share; those that are switched off come last.
std::vector<std::size_t> membersByShare(const Forecast& forecast, const PredictedGrowth& growth);

} // namespace retinacast
