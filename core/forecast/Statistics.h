#pragma once

#include "image/Grid.h"
#include "image/Quantile.h"

#include <string>

// Everything here leaves out values that are NaN, and returns NaN when none remain.
namespace retinacast {

double medianOf(const Map& map);

/// Values that belong together, such as the scores of one patient's eyes and visits.
using Groups = std::vector<std::vector<double>>;

/// A median with its 95 % interval.
struct Estimate {
    double median = missing;
    double low = missing;
    double high = missing;
};

/// The median of all values. Its interval comes from drawing whole groups again, and needs at least five of them.
Estimate bootstrapMedian(const Groups& groups);

struct SignedRankTest {
    int pairs = 0;
    double statistic = missing; ///< the smaller of the two sums of ranks
    double p = missing;         ///< two-sided
};

/// Wilcoxon's test with SciPy's defaults: zeros are dropped, and ties share their mean rank. The p value is exact up
/// to 50 pairs, or 13 with ties or zeros, and from the normal distribution without continuity correction beyond.
SignedRankTest signedRankTest(std::vector<double> differences);

} // namespace retinacast
