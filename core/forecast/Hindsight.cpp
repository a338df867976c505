#include "forecast/Hindsight.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"

namespace retinacast {

Hindsight hindsightOf(const Forecast& forecast, const Map& baseline, const Map& outcome, const Map& prognosis) {
    Example example;
    example.maps.frame = forecast.frame;
    example.maps.known = forecast.known;
    example.baseline = baseline;
    example.outcome = outcome;
    const Map outline = asMap(forecast.mask);
    return {.ensemble = scoresOf(outline, example),
            .noChange = scoresOf(guessOf(example, 0), example),
            .uniformGrowth = scoresOf(guessOf(example, forecast.card.months), example),
            .prognosis = prognosis.empty() ? std::nullopt : std::optional(scoresOf(prognosis, example)),
            .coverage = static_cast<double>(countSet(scoredPixels(example))) / countSet(forecast.known)};
}

} // namespace retinacast
