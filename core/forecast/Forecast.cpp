#include "forecast/Forecast.h"

#include "forecast/Coalitions.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"

namespace retinacast {
namespace {

float sigmoid(float margin) {
    return 1 / (1 + std::exp(-margin));
}

/// The member that won a pixel at an earlier horizon, among this forecast's.
int winnerCarriedFrom(const Forecast& earlier, const Forecast& forecast, std::size_t pixel) {
    const int won = earlier.winner.values()[pixel];
    const auto same = won < 0 ? forecast.members.end()
                              : std::ranges::find(forecast.members, earlier.members[won].name, &MemberOutput::name);
    return same == forecast.members.end() ? -1 : static_cast<int>(same - forecast.members.begin());
}

void combine(Forecast& forecast, const Forecast* earlier, const std::vector<Vote>& votes, Coalitions& coalitions) {
    forecast.probability = Map(framePixels, framePixels, missing);
    forecast.winner = Grid<int>(framePixels, framePixels, -1);
    for (std::size_t pixel = 0; pixel < forecast.known.values().size(); ++pixel) {
        if (forecast.known.values()[pixel] == 0) {
            continue;
        }
        float background = silentActivation;
        float atrophy = silentActivation;
        for (const Vote& vote : votes) {
            background = std::max(background, vote.background.values()[pixel]);
            if (vote.atrophy.values()[pixel] > atrophy) {
                atrophy = vote.atrophy.values()[pixel];
                forecast.winner.values()[pixel] = vote.member;
            }
        }
        forecast.probability.values()[pixel] = votes.empty() ? 0 : sigmoid(atrophy - background);
        if (!coalitions.add(votes, pixel) && earlier != nullptr && earlier->mask.values()[pixel] != 0) {
            forecast.winner.values()[pixel] = winnerCarriedFrom(*earlier, forecast, pixel);
        }
    }
}

std::optional<Range> areaRangeOf(const Forecast& forecast) {
    const std::optional<Validation>& validation = forecast.card.validation;
    const bool runsAsValidated = forecast.members.size() == forecast.card.members.size();
    if (!validation || !validation->rootAreaErrorMm || !runsAsValidated || forecast.areaMm2 == 0) {
        return std::nullopt;
    }
    const auto shifted = [&](double mm) { return std::pow(std::max(0.0, std::sqrt(forecast.areaMm2) + mm), 2); };
    return Range{shifted(validation->rootAreaErrorMm->low), shifted(validation->rootAreaErrorMm->high)};
}

} // namespace

void drawOutlines(std::span<Forecast> forecasts, const OutlineSettings& settings) {
    Coalitions coalitions(playersOf(forecasts, settings).size(), settings.threshold);
    const Forecast* earlier = nullptr;
    for (Forecast& forecast : forecasts) {
        if (forecast.withheld) {
            continue;
        }
        const std::vector<std::string> players = playersOf({forecasts.data(), &forecast + 1}, settings);
        combine(forecast, std::exchange(earlier, &forecast), votesOf(forecast, players), coalitions);
        const double pixelMm2 = forecast.frame.scannedPixelMm2();
        forecast.mask = coalitions.predictedByAll();
        forecast.areaMm2 = countSet(forecast.mask) * pixelMm2;
        forecast.lowerBound = touchesUnknown(forecast.mask, forecast.known);
        forecast.areaRangeMm2 = settings == OutlineSettings() ? areaRangeOf(forecast) : std::nullopt;
        forecast.contributions = coalitions.shares(players, pixelMm2);
    }
}

Map memberProbability(const Forecast& forecast, const MemberOutput& member) {
    const Map margin = forecast.frame.toScannedArea(combined(member.atrophy, member.background, std::minus()));
    return combined(margin, forecast.known, [](float value, bool known) { return known ? sigmoid(value) : missing; });
}

} // namespace retinacast
