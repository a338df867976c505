#pragma once

#include "forecast/Evaluation.h"

namespace retinacast {

/// One forecast, the two simple guesses and the prognosis, scored on what became of the eye.
struct Hindsight {
    PerScore<double> ensemble;
    PerScore<double> noChange;
    PerScore<double> uniformGrowth;
    std::optional<PerScore<double>> prognosis;
    double coverage = 0; ///< the share of the forecast's pixels that both visits show, and on which it was scored
};

/// `baseline` and `outcome` are the atrophic share of each pixel at the forecast's visit and at the follow-up,
/// 128 x 128 over the scanned area, and missing where that visit does not show it. The forecast needs its outline.
/// `prognosis` is the lesion that was expected, or empty.
Hindsight hindsightOf(const Forecast& forecast, const Map& baseline, const Map& outcome, const Map& prognosis = {});

} // namespace retinacast
