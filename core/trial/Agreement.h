#pragma once

#include "image/Grid.h"

#include <optional>

namespace retinacast {

/// What two graders read of the same thing.
struct GradedPair {
    double first = 0;
    double second = 0;
    std::int64_t patient = 0; ///< pairs of one patient are not independent

    double mean() const { return (first + second) / 2; }
    double difference() const { return first - second; }
};

/// The intraclass correlation of one reading for absolute agreement, ICC(2,1), with its 95 % interval.
struct Icc {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// In the unit of the pairs.
struct Agreement {
    double bias = 0;          ///< the mean of first minus second
    double lowLimit = 0;      ///< Bland and Altman's: the bias, 1.96 standard deviations of the differences down
    double highLimit = 0;     ///< and up
    double repeatability = 0; ///< 1.96 √2 times the standard deviation within a pair, so it includes the bias

    /// Nothing when the things do not differ more than their readings, or the graders never differ. The interval is
    /// McGraw and Wong's, and where a patient has several pairs it also spans the one from resampling the patients.
    std::optional<Icc> icc;
};

inline constexpr int fewestPairsForAgreement = 3;

/// Nothing for fewer pairs than that.
std::optional<Agreement> agreementOf(std::span<const GradedPair> pairs);

/// Of two masks of one size; nothing when both are empty.
std::optional<double> diceBetween(const Mask& first, const Mask& second);

} // namespace retinacast
