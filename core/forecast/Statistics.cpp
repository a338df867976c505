#include "forecast/Statistics.h"

#include <numbers>
#include <numeric>
#include <random>

namespace retinacast {
namespace {

constexpr int bootstrapRounds = 1000;
constexpr std::size_t fewestGroups = 5;

void dropMissing(std::vector<double>& values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
}

/// The chance that the ranks with a plus sign sum to at most `sum`. All are doubled, so that mean ranks are whole.
double exactLowerTail(const std::vector<std::size_t>& doubledRanks, std::size_t sum) {
    std::vector<double> chances(sum + 1);
    chances[0] = 1;
    for (const std::size_t rank : doubledRanks) {
        for (std::size_t total = sum + 1; total-- > 0;) {
            chances[total] = (chances[total] + (total >= rank ? chances[total - rank] : 0)) / 2;
        }
    }
    return std::accumulate(chances.begin(), chances.end(), 0.0);
}

} // namespace

double medianOf(const Map& map) {
    return quantileOf({map.values().begin(), map.values().end()}, 0.5);
}

Estimate bootstrapMedian(const Groups& groups) {
    Groups usable = groups;
    std::ranges::for_each(usable, dropMissing);
    std::erase_if(usable, [](const auto& group) { return group.empty(); });
    const auto medianOfPicks = [&](auto pick) {
        std::vector<double> values;
        for (std::size_t index = 0; index < usable.size(); ++index) {
            const std::vector<double>& group = usable[pick(index)];
            values.insert(values.end(), group.begin(), group.end());
        }
        return quantileOf(std::move(values), 0.5);
    };
    Estimate estimate{.median = medianOfPicks(std::identity())};
    if (usable.size() >= fewestGroups) {
        std::mt19937_64 random(1);
        std::vector<double> medians(bootstrapRounds);
        for (double& median : medians) {
            median = medianOfPicks([&](std::size_t) { return random() % usable.size(); });
        }
        estimate.low = quantileOf(medians, 0.025);
        estimate.high = quantileOf(medians, 0.975);
    }
    return estimate;
}

SignedRankTest signedRankTest(std::vector<double> differences) {
    dropMissing(differences);
    SignedRankTest test{.pairs = static_cast<int>(differences.size())};
    const bool hasZeros = std::erase(differences, 0.0) > 0;
    if (differences.empty()) {
        return test;
    }
    const auto size = [](double value) { return std::abs(value); };
    std::ranges::sort(differences, {}, size);
    std::vector<std::size_t> doubledRanks;
    std::size_t plus = 0;
    std::size_t minus = 0;
    double variance = 0;
    bool hasTies = false;
    for (const double difference : differences) {
        const auto tied = std::ranges::equal_range(differences, size(difference), {}, size);
        const auto rank = static_cast<std::size_t>(2 * (tied.begin() - differences.begin())) + tied.size() + 1;
        doubledRanks.push_back(rank);
        (difference > 0 ? plus : minus) += rank;
        variance += static_cast<double>(rank * rank) / 16;
        hasTies = hasTies || tied.size() > 1;
    }
    test.statistic = static_cast<double>(std::min(plus, minus)) / 2;
    if (test.pairs <= (hasTies || hasZeros ? 13 : 50)) {
        test.p = std::min(1.0, 2 * exactLowerTail(doubledRanks, std::min(plus, minus)));
    } else {
        const double z = (static_cast<double>(plus + minus) / 4 - test.statistic) / std::sqrt(variance);
        test.p = std::erfc(z / std::numbers::sqrt2);
    }
    return test;
}

} // namespace retinacast
