#include "forecast/PredictedGrowth.h"

#include "forecast/Coalitions.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"

#include <ranges>

namespace retinacast {

std::optional<double> PredictedGrowth::shareMm2Of(const std::string& member) const {
    const auto share = std::ranges::find(shares, member, &Contribution::member);
    return share == shares.end() ? std::nullopt : std::optional(share->areaMm2);
}

PredictedGrowth predictedGrowth(std::span<const Forecast> upToHorizon, const OutlineSettings& settings,
                                const Map& lesionToday) {
    const Forecast& last = upToHorizon.back();
    PredictedGrowth growth;
    growth.today = mostlySet(lesionToday);
    growth.mask = where(last.mask, lesionToday, [](bool predicted, float share) { return predicted && share < 0.5F; });
    growth.areaMm2 = countSet(growth.mask) * last.frame.scannedPixelMm2();
    const std::vector<std::string> players = playersOf(upToHorizon, settings);
    Coalitions coalitions(players.size(), settings.threshold);
    for (const Forecast& forecast : upToHorizon) {
        const std::vector<Vote> votes = votesOf(forecast, players);
        for (std::size_t pixel = 0; pixel < forecast.known.values().size(); ++pixel) {
            if (growth.mask.values()[pixel] != 0 && forecast.known.values()[pixel] != 0) {
                coalitions.add(votes, pixel);
            }
        }
    }
    growth.shares = coalitions.shares(players, last.frame.scannedPixelMm2());
    std::ranges::stable_sort(growth.shares, std::greater(), &Contribution::areaMm2);
    return growth;
}

std::vector<std::size_t> membersByShare(const Forecast& forecast, const PredictedGrowth& growth) {
    auto order = std::views::iota(std::size_t{0}, forecast.members.size()) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return growth.shareMm2Of(forecast.members[index].name); });
    return order;
}

} // namespace retinacast
