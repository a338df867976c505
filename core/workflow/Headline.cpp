#include "workflow/Headline.h"

namespace retinacast {

std::span<const Forecast> freshForecasts(const Analysis& analysis) {
    return analysis.forecasts() ? std::span(*analysis.forecasts()) : std::span<const Forecast>();
}

std::vector<Outlook> projectionsOf(const Analysis& analysis) {
    if (!analysis.measurements() || !analysis.measurements()->rpeLoss.areaMm2) {
        return {};
    }
    const BandLoss& loss = analysis.measurements()->rpeLoss;
    std::vector<Outlook> outlooks;
    const auto add = [&](int months) {
        outlooks.push_back({months, projectedAreaMm2(*loss.areaMm2, months), loss.lowerBound});
    };
    for (const Forecast& forecast : freshForecasts(analysis)) {
        add(forecast.card.months);
    }
    if (outlooks.empty()) {
        add(6);
        add(12);
    }
    return outlooks;
}

Headline headlineOf(const Analysis& analysis) {
    const std::span<const Forecast> forecasts = freshForecasts(analysis);
    const auto hasEarnedIt = [](const Forecast& forecast) {
        return !forecast.withheld && forecast.card.wasTestedOnPatients() &&
               forecast.members.size() == forecast.card.members.size();
    };
    if (forecasts.empty() || !std::ranges::all_of(forecasts, hasEarnedIt) ||
        analysis.outlineSettings() != OutlineSettings()) {
        return {false, projectionsOf(analysis)};
    }
    Headline headline{true, {}};
    for (const Forecast& forecast : forecasts) {
        headline.outlooks.push_back({forecast.card.months, forecast.areaMm2, forecast.lowerBound});
    }
    return headline;
}

} // namespace retinacast
