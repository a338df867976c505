#pragma once

#include "forecast/Forecast.h"

// The game that the Shapley shares are of: which subsets of an ensemble's members predict atrophy where.
namespace retinacast {

/// The activation of a member that has no say.
inline constexpr float silentActivation = -std::numeric_limits<float>::infinity();

/// A member's activations over the scanned area.
struct Vote {
    int member = 0;
    std::size_t player = 0; ///< its place among the names of all horizons' members
    Map background;
    Map atrophy;
};

/// The names of the members that are in use, each once, in the order in which the horizons bring them.
std::vector<std::string> playersOf(std::span<const Forecast> forecasts, const OutlineSettings& settings);

std::vector<Vote> votesOf(const Forecast& forecast, const std::vector<std::string>& players);

/// Which subsets of members predict atrophy in which pixel, at this horizon or an earlier one. A subset is a number
/// whose bits are its players.
class Coalitions {
public:
    Coalitions(std::size_t players, double thresholdProbability);

    /// Takes one horizon's votes on a pixel. Returns whether all members together predict atrophy by these alone.
    bool add(const std::vector<Vote>& votes, std::size_t pixel);

    Mask predictedByAll() const;

    /// The pixels that each of the first players adds, averaged over all orders in which the players can join.
    std::vector<Contribution> shares(const std::vector<std::string>& players, double pixelMm2) const;

private:
    using Subsets = std::vector<std::uint64_t>; ///< a bit for each

    void count(std::size_t word, std::uint64_t subsets);
    std::vector<int> pixelCounts() const; ///< of each subset

    std::size_t m_players;
    std::size_t m_subsets;
    std::size_t m_words;
    float m_threshold;
    std::vector<Subsets> m_withPlayer;
    std::vector<Subsets> m_predicts;    ///< by pixel; empty where none does
    std::vector<Subsets> m_countDigits; ///< the binary digits of the pixel counts, so that 64 are raised at once
};

} // namespace retinacast
