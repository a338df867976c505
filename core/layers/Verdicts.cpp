#include "layers/Verdicts.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr float largestOdds = 9;
constexpr float sureOdds = 2.2F; // 90 %

Profile mapped(const Profile& profile, auto function) {
    Profile result(profile.size());
    std::ranges::transform(profile, result.begin(), function);
    return result;
}

/// The value that `pick` takes from each column's surroundings.
Profile filtered(const Profile& profile, std::ptrdiff_t reach, auto pick) {
    Profile result;
    for (std::ptrdiff_t column = 0; column < std::ssize(profile); ++column) {
        result.push_back(pick(std::span(profile.begin() + std::max<std::ptrdiff_t>(column - reach, 0),
                                        profile.begin() + std::min(column + reach + 1, std::ssize(profile)))));
    }
    return result;
}

} // namespace

Profile oddsAlong(const Profile& presence) {
    constexpr double deviationColumns = 1;
    const auto oddsOf = [](float share) {
        return std::clamp(std::log(share / (1 - share)), -largestOdds, largestOdds);
    };
    return smoothed(mapped(presence, oddsOf), deviationColumns);
}

Profile oddsBetween(const Profile& before, const Profile& own, const Profile& after) {
    constexpr float largestPull = 3; // too little to overrule what the B-scan plainly shows
    Profile odds = own;
    for (const auto [first, value, second] : std::views::zip(before, odds, after)) {
        if ((first < 0) == (second < 0)) {
            value += std::copysign(std::min({std::abs(first), std::abs(second), largestPull}), first);
        }
    }
    return odds;
}

Profile presenceOf(const Profile& odds) {
    return mapped(odds, [](float value) { return 1 / (1 + std::exp(-value)); });
}

Profile surenessOf(const Profile& odds) {
    constexpr int edgeColumns = 2;
    const Profile own =
        mapped(odds, [](float value) { return std::min(doubtfulBelow * std::abs(value) / sureOdds, 1.0F); });
    return filtered(filtered(own, edgeColumns, std::ranges::max), edgeColumns, std::ranges::min);
}

} // namespace retinacast
