#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace retinacast {

/// SplitMix64's finaliser: every input bit changes half of the output bits.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

/// Seeded random numbers. The standard distributions differ between libraries, so a seed would not name one eye.
class Random {
public:
    /// Streams of one seed are independent of each other.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : m_state(scrambled(scrambled(seed + increment) + stream)) {}

    std::uint64_t bits() { return scrambled(m_state += increment); }
    double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    double logUniform(double low, double high) { return low * std::pow(high / low, uniform()); }
    int integer(int low, int high) { return low + static_cast<int>(uniform() * (high - low + 1)); } ///< inclusive
    bool chance(double probability) { return uniform() < probability; }
    double sign() { return chance(0.5) ? 1 : -1; }
    double angle() { return uniform(0, 2 * std::numbers::pi); }

    /// Uniform in the range with this probability, otherwise 0.
    double sometimes(double probability, double low, double high) {
        return chance(probability) ? uniform(low, high) : 0;
    }

    double normal(double mean = 0, double deviation = 1) {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return mean + deviation * radius * std::cos(angle());
    }

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15ULL;
    std::uint64_t m_state;
};

} // namespace retinacast
