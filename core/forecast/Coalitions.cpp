#include "forecast/Coalitions.h"

#include <bit>

namespace retinacast {
namespace {

/// From the maxima of all subsets of the players before this one to those of the subsets that include it.
void extendMaxima(std::vector<float>& maxima, std::size_t player, float value) {
    const std::size_t count = std::size_t{1} << player;
    float* without = maxima.data();
#pragma omp simd
    for (std::size_t subset = 0; subset < count; ++subset) {
        without[count + subset] = without[subset] > value ? without[subset] : value;
    }
}

} // namespace

std::vector<std::string> playersOf(std::span<const Forecast> forecasts, const OutlineSettings& settings) {
    std::vector<std::string> players;
    for (const Forecast& forecast : forecasts) {
        for (const MemberOutput& member : forecast.members) {
            if (!settings.switchedOff.contains(member.name) && !std::ranges::contains(players, member.name)) {
                players.push_back(member.name);
            }
        }
    }
    return players;
}

std::vector<Vote> votesOf(const Forecast& forecast, const std::vector<std::string>& players) {
    std::vector<Vote> votes;
    for (int index = 0; const MemberOutput& member : forecast.members) {
        if (const auto player = std::ranges::find(players, member.name); player != players.end()) {
            votes.push_back({index, static_cast<std::size_t>(player - players.begin()),
                             forecast.frame.toScannedArea(member.background),
                             forecast.frame.toScannedArea(member.atrophy)});
        }
        ++index;
    }
    return votes;
}

Coalitions::Coalitions(std::size_t players, double thresholdProbability)
    : m_players(players), m_subsets(std::size_t{1} << players),
      m_threshold(static_cast<float>(std::log(thresholdProbability / (1 - thresholdProbability)))),
      m_predicts(std::size_t{framePixels} * framePixels), m_pixelCounts(m_subsets),
      m_background(m_subsets, silentActivation), m_atrophy(m_subsets, silentActivation) {}

bool Coalitions::add(const std::vector<Vote>& votes, std::size_t pixel) {
    // A subset says atrophy only if its loudest member does so alone, which rules out most pixels at once.
    if (std::ranges::none_of(votes, [&](const Vote& vote) {
            return vote.atrophy.values()[pixel] > vote.background.values()[pixel] + m_threshold;
        })) {
        return false;
    }
    for (std::size_t player = 0; player < m_players; ++player) {
        const auto vote = std::ranges::find(votes, player, &Vote::player);
        extendMaxima(m_background, player, vote == votes.end() ? silentActivation : vote->background.values()[pixel]);
        extendMaxima(m_atrophy, player, vote == votes.end() ? silentActivation : vote->atrophy.values()[pixel]);
    }
    m_predicts[pixel].resize(m_subsets);
    std::uint8_t* predicts = m_predicts[pixel].data();
#pragma omp simd
    for (std::size_t subset = 0; subset < m_subsets; ++subset) {
        const int now = static_cast<int>(m_atrophy[subset] > m_background[subset] + m_threshold) | predicts[subset];
        m_pixelCounts[subset] += now - predicts[subset];
        predicts[subset] = static_cast<std::uint8_t>(now);
    }
    return m_atrophy.back() > m_background.back() + m_threshold;
}

Mask Coalitions::predictedByAll() const {
    Mask mask(framePixels, framePixels);
    std::ranges::transform(m_predicts, mask.values().begin(),
                           [](const auto& subsets) { return subsets.empty() ? std::uint8_t{0} : subsets.back(); });
    return mask;
}

std::vector<Contribution> Coalitions::shares(const std::vector<std::string>& players, double pixelMm2) const {
    std::vector<double> weights{1.0 / static_cast<double>(m_players)}; // by the number of those before a player
    for (std::size_t before = 1; before < m_players; ++before) {
        weights.push_back(weights.back() * static_cast<double>(before) / static_cast<double>(m_players - before));
    }
    std::vector<Contribution> all;
    for (const std::string& player : players) {
        const std::size_t bit = std::size_t{1} << all.size();
        double pixels = 0;
        for (std::size_t subset = 0; subset < m_subsets; ++subset) {
            if ((subset & bit) == 0) {
                const auto before = static_cast<std::size_t>(std::popcount(subset));
                pixels += weights[before] * (m_pixelCounts[subset | bit] - m_pixelCounts[subset]);
            }
        }
        all.push_back({player, pixels * pixelMm2});
    }
    return all;
}

} // namespace retinacast
