#include "features/Features.h"

#include <algorithm>
#include <utility>

namespace retinacast {
namespace {

template <class T, std::size_t Size>
std::optional<T> named(const std::array<T, Size>& all, std::string_view name) {
    const auto found = std::ranges::find(all, name, [](T value) { return nameOf(value); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::span<const Feature> featuresOf(Slab slab) {
    const bool hasThickness = slab != Slab::OrpeCs && slab != Slab::Ez5;
    return std::span(allFeatures).first(allFeatures.size() - (hasThickness ? 0 : 1));
}

std::string_view nameOf(Slab slab) {
    constexpr std::array<std::string_view, allSlabs.size()> names{"ELM-EZ",  "EZ-IRPE",  "IRPE-ORPE",
                                                                  "ORPE-CS", "ELM-IRPE", "EZ5"};
    return names.at(std::to_underlying(slab));
}

std::string_view nameOf(Feature feature) {
    constexpr std::array<std::string_view, allFeatures.size()> names{
        "mean", "std", "max", "min", "median", "kurtosis", "skewness", "entropy", "thickness"};
    return names.at(std::to_underlying(feature));
}

std::optional<Slab> slabNamed(std::string_view name) {
    return named(allSlabs, name);
}

std::optional<Feature> featureNamed(std::string_view name) {
    return named(allFeatures, name);
}

} // namespace retinacast
