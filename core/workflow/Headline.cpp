#include "workflow/Headline.h"

namespace retinacast {

std::span<const Forecast> freshForecasts(const Analysis& analysis) {
    return analysis.forecasts() ? std::span(*analysis.forecasts()) : std::span<const Forecast>();
}

bool ensembleLeads(const Analysis& analysis) {
    const std::span<const Forecast> forecasts = freshForecasts(analysis);
    const auto hasEarnedIt = [](const Forecast& forecast) {
        return !forecast.withheld && forecast.card.hasBeatenPrognosis() &&
               forecast.members.size() == forecast.card.members.size();
    };
    return !forecasts.empty() && std::ranges::all_of(forecasts, hasEarnedIt) &&
           analysis.outlineSettings() == OutlineSettings();
}

} // namespace retinacast
