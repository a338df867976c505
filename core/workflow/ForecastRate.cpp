#include "workflow/ForecastRate.h"

#include "image/Pixelwise.h"
#include "image/Resampling.h"

namespace retinacast {
namespace {

Map lesionTodayOf(const Analysis& analysis, const Forecast& forecast) {
    if (baselineOf(analysis, forecast) == Measure::Ddaf) {
        return resized(analysis.fafAnalysis()->baselineLesion().value(), framePixels, framePixels);
    }
    const BandLoss& loss = analysis.measurements()->rpeLoss;
    return loss.mask.empty() ? Map(framePixels, framePixels, missing)
                             : resized(asMap(loss.mask, loss.judged), framePixels, framePixels);
}

/// Nothing when part of the outline lies where today's lesion is not known, since that part would pass for growth.
std::optional<double> areaTodayMm2(const Map& lesion, const Forecast& forecast) {
    double pixels = 0;
    for (std::size_t pixel = 0; pixel < lesion.values().size(); ++pixel) {
        const float share = lesion.values()[pixel];
        if (std::isnan(share) && forecast.mask.values()[pixel] != 0) {
            return std::nullopt;
        }
        pixels += !std::isnan(share) && forecast.known.values()[pixel] != 0 ? share : 0;
    }
    return pixels * forecast.frame.scannedPixelMm2();
}

} // namespace

Pace paceOf(double rootMmPerYear) {
    if (rootMmPerYear < 0.5 * publishedRootGrowthMmPerYear) {
        return Pace::Slow;
    }
    return rootMmPerYear > 1.5 * publishedRootGrowthMmPerYear ? Pace::Fast : Pace::Typical;
}

std::string_view nameOf(Pace pace) {
    constexpr std::array<std::string_view, 3> names{"slow", "typical", "fast"};
    return names.at(std::to_underlying(pace));
}

std::optional<ForecastRate> rateOf(const Analysis& analysis, const Forecast& forecast) {
    if (forecast.withheld || !analysis.measurements()) {
        return std::nullopt;
    }
    const std::optional<double> todayMm2 = areaTodayMm2(lesionTodayOf(analysis, forecast), forecast);
    if (!todayMm2 || *todayMm2 < smallestProjectedMm2 || forecast.areaMm2 < *todayMm2) {
        return std::nullopt;
    }
    const auto rateTo = [&](double areaMm2) {
        return std::max(0.0, std::sqrt(areaMm2) - std::sqrt(*todayMm2)) * 12 / forecast.card.months;
    };
    return ForecastRate{.rootMmPerYear = rateTo(forecast.areaMm2),
                        .range = forecast.areaRangeMm2.transform(
                            [&](Range areasMm2) { return Range{rateTo(areasMm2.low), rateTo(areasMm2.high)}; }),
                        .fromFaf = baselineOf(analysis, forecast) == Measure::Ddaf,
                        .withinScanOnly = forecast.lowerBound};
}

Measure baselineOf(const Analysis& analysis, const Forecast& forecast) {
    const bool wasGivenFaf = std::ranges::contains(forecast.members, lesionMember, &MemberOutput::name);
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    const bool hasLesion = faf != nullptr && faf->isOfSameVisit() && faf->toEnFace() && faf->grades();
    return wasGivenFaf && hasLesion ? Measure::Ddaf : Measure::RpeLoss;
}

PredictedGrowth predictedGrowthOf(const Analysis& analysis, const Forecast& forecast) {
    const std::vector<Forecast>& all = *analysis.forecasts();
    const auto own = std::ranges::find(all, &forecast, [](const Forecast& each) { return &each; });
    if (own == all.end() || forecast.withheld) {
        throw std::invalid_argument("the forecast is withheld, or that of another analysis");
    }
    return predictedGrowth({all.begin(), own + 1}, analysis.outlineSettings(), lesionTodayOf(analysis, forecast));
}

} // namespace retinacast
