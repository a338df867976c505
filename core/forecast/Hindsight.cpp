#include "forecast/Hindsight.h"

#include "eye/MaskEdges.h"

namespace retinacast {

Hindsight hindsightOf(const Forecast& forecast, const Map& baseline, const Map& outcome) {
    Example example;
    example.maps.frame = forecast.frame;
    example.maps.known = forecast.known;
    example.baseline = baseline;
    example.outcome = outcome;
    const Map outline = transformed(forecast.mask, [](std::uint8_t set) { return static_cast<float>(set); });
    return {.ensemble = scoresOf(outline, example),
            .noChange = scoresOf(guessOf(example, 0), example),
            .uniformGrowth = scoresOf(guessOf(example, forecast.card.months), example),
            .coverage = static_cast<double>(countSet(scoredPixels(example))) / countSet(forecast.known)};
}

} // namespace retinacast
