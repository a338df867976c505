#include "image/Quantile.h"

#include "image/Grid.h"

namespace retinacast {
namespace {

template <class T>
void dropMissing(std::vector<T>& values) {
    std::erase_if(values, [](T value) { return std::isnan(value); });
}

template <class T>
T nearestRank(std::vector<T> values, double share) {
    dropMissing(values);
    if (values.empty()) {
        return missing;
    }
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace

double quantileOf(std::vector<double> values, double share) {
    dropMissing(values);
    if (values.empty()) {
        return missing;
    }
    const double rank = share * static_cast<double>(values.size() - 1);
    const auto lower = values.begin() + static_cast<std::ptrdiff_t>(rank);
    std::nth_element(values.begin(), lower, values.end());
    const double upper = lower + 1 == values.end() ? *lower : *std::min_element(lower + 1, values.end());
    return std::lerp(*lower, upper, rank - std::floor(rank));
}

float rankedValue(std::span<const float> values, double share) {
    return nearestRank<float>({values.begin(), values.end()}, share);
}

double rankedValue(std::span<const double> values, double share) {
    return nearestRank<double>({values.begin(), values.end()}, share);
}

} // namespace retinacast
