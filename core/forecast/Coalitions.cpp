#include "forecast/Coalitions.h"

#include <array>
#include <bit>
#include <utility>

namespace retinacast {
namespace {

constexpr std::size_t wordBits = 64;
constexpr std::size_t pixelsOfFrame = std::size_t{framePixels} * framePixels;

/// For each subset within one word, those that share no player with it.
constexpr std::array<std::uint64_t, wordBits> bitsWithout = [] {
    std::array<std::uint64_t, wordBits> all{};
    for (std::size_t absent = 0; absent < wordBits; ++absent) {
        for (std::size_t subset = 0; subset < wordBits; ++subset) {
            all[absent] |= std::uint64_t{(subset & absent) == 0} << subset;
        }
    }
    return all;
}();

bool hasSubset(const std::vector<std::uint64_t>& subsets, std::size_t subset) {
    return !subsets.empty() && (subsets[subset / wordBits] >> subset % wordBits & 1U) != 0;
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
    : m_players(players), m_subsets(std::size_t{1} << players), m_words((m_subsets + wordBits - 1) / wordBits),
      m_threshold(static_cast<float>(std::log(thresholdProbability / (1 - thresholdProbability)))),
      m_withPlayer(players, Subsets(m_words)), m_predicts(pixelsOfFrame),
      m_countDigits(std::bit_width(pixelsOfFrame), Subsets(m_words)) {
    for (std::size_t player = 0; player < players; ++player) {
        for (std::size_t subset = 0; subset < m_subsets; ++subset) {
            m_withPlayer[player][subset / wordBits] |= std::uint64_t{subset >> player & 1U} << subset % wordBits;
        }
    }
}

// A subset predicts atrophy if it has a member whose atrophy outdoes the background of every member in it.
bool Coalitions::add(const std::vector<Vote>& votes, std::size_t pixel) {
    bool allPredict = false;
    Subsets won;
    for (const Vote& vote : votes) {
        const auto outdoes = [&](const Vote& other) {
            return vote.atrophy.values()[pixel] > other.background.values()[pixel] + m_threshold;
        };
        if (!outdoes(vote)) {
            continue;
        }
        std::size_t vetoes = 0; // the subset of those that it does not outdo
        for (const Vote& other : votes) {
            vetoes |= std::size_t{!outdoes(other)} << other.player;
        }
        allPredict = allPredict || vetoes == 0;
        won.resize(m_words);
        // The first six players choose a subset's bit, and the others its word.
        const std::uint64_t unvetoed = bitsWithout[vetoes % wordBits];
        for (std::size_t word = 0; word < m_words; ++word) {
            won[word] |= (word & (vetoes / wordBits)) == 0 ? m_withPlayer[vote.player][word] & unvetoed : 0;
        }
    }
    if (won.empty()) {
        return false;
    }
    Subsets& predicts = m_predicts[pixel];
    predicts.resize(m_words);
    for (std::size_t word = 0; word < m_words; ++word) {
        count(word, won[word] & ~predicts[word]);
        predicts[word] |= won[word];
    }
    return allPredict;
}

void Coalitions::count(std::size_t word, std::uint64_t subsets) {
    for (auto digit = m_countDigits.begin(); subsets != 0; ++digit) {
        subsets &= std::exchange((*digit)[word], (*digit)[word] ^ subsets); // the carry
    }
}

std::vector<int> Coalitions::pixelCounts() const {
    std::vector<int> counts(m_subsets);
    for (int worth = 1; const Subsets& digit : m_countDigits) {
        for (std::size_t subset = 0; subset < m_subsets; ++subset) {
            counts[subset] += hasSubset(digit, subset) ? worth : 0;
        }
        worth *= 2;
    }
    return counts;
}

Mask Coalitions::predictedByAll() const {
    Mask mask(framePixels, framePixels);
    std::ranges::transform(m_predicts, mask.values().begin(),
                           [&](const Subsets& subsets) { return hasSubset(subsets, m_subsets - 1); });
    return mask;
}

std::vector<Contribution> Coalitions::shares(const std::vector<std::string>& players, double pixelMm2) const {
    std::vector<double> weights{1.0 / static_cast<double>(m_players)}; // by the number of those before a player
    for (std::size_t before = 1; before < m_players; ++before) {
        weights.push_back(weights.back() * static_cast<double>(before) / static_cast<double>(m_players - before));
    }
    const std::vector<int> counts = pixelCounts();
    std::vector<Contribution> all;
    for (const std::string& player : players) {
        const std::size_t bit = std::size_t{1} << all.size();
        double pixels = 0;
        for (std::size_t subset = 0; subset < m_subsets; ++subset) {
            if ((subset & bit) == 0) {
                const auto before = static_cast<std::size_t>(std::popcount(subset));
                pixels += weights[before] * (counts[subset | bit] - counts[subset]);
            }
        }
        all.push_back({player, pixels * pixelMm2});
    }
    return all;
}

} // namespace retinacast
