#include "forecast/Forecast.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"

#include <bit>

namespace retinacast {
namespace {

constexpr float silent = -std::numeric_limits<float>::infinity();

float sigmoid(float margin) {
    return 1 / (1 + std::exp(-margin));
}

/// A member's activations over the scanned area.
struct Vote {
    int member = 0;
    std::size_t player = 0; ///< its place among the names of all horizons' members
    Map background;
    Map atrophy;
};

/// Which subsets of members predict atrophy in which pixel, at this horizon or an earlier one. A subset is a number
/// whose bits are its players.
class Coalitions {
public:
    Coalitions(std::size_t players, float threshold)
        : m_players(players), m_subsets(std::size_t{1} << players), m_threshold(threshold),
          m_predicts(std::size_t{framePixels} * framePixels), m_pixelCounts(m_subsets), m_background(m_subsets, silent),
          m_atrophy(m_subsets, silent) {}

    void add(const std::vector<Vote>& votes, std::size_t pixel) {
        // A subset says atrophy only if its loudest member does so alone, which rules out most pixels at once.
        if (std::ranges::none_of(votes, [&](const Vote& vote) {
                return vote.atrophy.values()[pixel] > vote.background.values()[pixel] + m_threshold;
            })) {
            return;
        }
        for (std::size_t player = 0; player < m_players; ++player) {
            const auto vote = std::ranges::find(votes, player, &Vote::player);
            extend(m_background, player, vote == votes.end() ? silent : vote->background.values()[pixel]);
            extend(m_atrophy, player, vote == votes.end() ? silent : vote->atrophy.values()[pixel]);
        }
        m_predicts[pixel].resize(m_subsets);
        std::uint8_t* predicts = m_predicts[pixel].data();
#pragma omp simd
        for (std::size_t subset = 0; subset < m_subsets; ++subset) {
            const int now = static_cast<int>(m_atrophy[subset] > m_background[subset] + m_threshold) | predicts[subset];
            m_pixelCounts[subset] += now - predicts[subset];
            predicts[subset] = static_cast<std::uint8_t>(now);
        }
    }

    Mask predictedByAll() const {
        Mask mask(framePixels, framePixels);
        std::ranges::transform(m_predicts, mask.values().begin(),
                               [](const auto& subsets) { return subsets.empty() ? std::uint8_t{0} : subsets.back(); });
        return mask;
    }

    /// The pixels that this player adds, averaged over all orders in which the players can join.
    double shapleyPixels(std::size_t player) const {
        std::vector<double> weights{1.0 / static_cast<double>(m_players)}; // by the number of those before it
        for (std::size_t before = 1; before < m_players; ++before) {
            weights.push_back(weights.back() * static_cast<double>(before) / static_cast<double>(m_players - before));
        }
        const std::size_t bit = std::size_t{1} << player;
        double share = 0;
        for (std::size_t subset = 0; subset < m_subsets; ++subset) {
            if ((subset & bit) == 0) {
                const auto before = static_cast<std::size_t>(std::popcount(subset));
                share += weights[before] * (m_pixelCounts[subset | bit] - m_pixelCounts[subset]);
            }
        }
        return share;
    }

private:
    /// From the maxima of all subsets of the players before this one to those of the subsets that include it.
    static void extend(std::vector<float>& maxima, std::size_t player, float value) {
        const std::size_t count = std::size_t{1} << player;
        float* without = maxima.data();
#pragma omp simd
        for (std::size_t subset = 0; subset < count; ++subset) {
            without[count + subset] = without[subset] > value ? without[subset] : value;
        }
    }

    std::size_t m_players;
    std::size_t m_subsets;
    float m_threshold;
    std::vector<std::vector<std::uint8_t>> m_predicts; ///< [pixel][subset]; empty where none does
    std::vector<int> m_pixelCounts;
    std::vector<float> m_background;
    std::vector<float> m_atrophy;
};

void addPlayers(std::vector<std::string>& players, const Forecast& forecast, const OutlineSettings& settings) {
    for (const MemberOutput& member : forecast.members) {
        if (!settings.switchedOff.contains(member.name) && !std::ranges::contains(players, member.name)) {
            players.push_back(member.name);
        }
    }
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

void combine(Forecast& forecast, const std::vector<Vote>& votes, Coalitions& coalitions) {
    forecast.probability = Map(framePixels, framePixels, missing);
    forecast.winner = Grid<int>(framePixels, framePixels, -1);
    for (std::size_t pixel = 0; pixel < forecast.known.values().size(); ++pixel) {
        if (forecast.known.values()[pixel] == 0) {
            continue;
        }
        float background = silent;
        float atrophy = silent;
        for (const Vote& vote : votes) {
            background = std::max(background, vote.background.values()[pixel]);
            if (vote.atrophy.values()[pixel] > atrophy) {
                atrophy = vote.atrophy.values()[pixel];
                forecast.winner.values()[pixel] = vote.member;
            }
        }
        forecast.probability.values()[pixel] = votes.empty() ? 0 : sigmoid(atrophy - background);
        coalitions.add(votes, pixel);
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
    std::vector<std::string> allPlayers;
    for (const Forecast& forecast : forecasts) {
        addPlayers(allPlayers, forecast, settings);
    }
    const double odds = settings.threshold / (1 - settings.threshold);
    Coalitions coalitions(allPlayers.size(), static_cast<float>(std::log(odds)));
    std::vector<std::string> players; // those of this horizon and the earlier ones
    for (Forecast& forecast : forecasts) {
        if (forecast.withheld) {
            continue;
        }
        addPlayers(players, forecast, settings);
        combine(forecast, votesOf(forecast, players), coalitions);
        const double pixelMm2 = forecast.frame.scannedPixelMm2();
        forecast.mask = coalitions.predictedByAll();
        forecast.areaMm2 = countSet(forecast.mask) * pixelMm2;
        forecast.lowerBound = touchesUnknown(forecast.mask, forecast.known);
        forecast.areaRangeMm2 = settings == OutlineSettings() ? areaRangeOf(forecast) : std::nullopt;
        forecast.contributions.clear();
        for (std::size_t player = 0; player < players.size(); ++player) {
            forecast.contributions.push_back({players[player], coalitions.shapleyPixels(player) * pixelMm2});
        }
    }
}

Map memberProbability(const Forecast& forecast, const MemberOutput& member) {
    const Map margin = forecast.frame.toScannedArea(combined(member.atrophy, member.background, std::minus()));
    return combined(margin, forecast.known, [](float value, bool known) { return known ? sigmoid(value) : missing; });
}

} // namespace retinacast
