#pragma once

#include "image/Grid.h"

namespace retinacast {

template <class T, class Test>
Mask where(const Grid<T>& grid, Test test) {
    return transformed(grid, [&](T value) -> std::uint8_t { return test(value) ? 1 : 0; });
}

/// The grid of `function(a, b)` for two grids of one size.
template <class A, class B, class Function>
auto combined(const Grid<A>& first, const Grid<B>& second, Function function) {
    Grid<std::invoke_result_t<Function, A, B>> result(first.rows(), first.columns());
    std::ranges::transform(first.values(), second.values(), result.values().begin(), function);
    return result;
}

template <class A, class B, class Test>
Mask where(const Grid<A>& first, const Grid<B>& second, Test test) {
    return combined(first, second, [&](A a, B b) -> std::uint8_t { return test(a, b) ? 1 : 0; });
}

inline Map asMap(const GreyImage& greyOrMask) {
    return transformed(greyOrMask, [](std::uint8_t value) { return static_cast<float>(value); });
}

/// 0 or 1, and missing where the mask is neither set nor `known`.
inline Map asMap(const Mask& mask, const Mask& known) {
    return combined(mask, known,
                    [](bool set, bool isKnown) { return set || isKnown ? static_cast<float>(set) : missing; });
}

/// Where the map is not missing.
inline Mask knownIn(const Map& map) {
    return where(map, [](float value) { return !std::isnan(value); });
}

/// The pixels that a lesion fills at least half of.
inline Mask mostlySet(const Map& shares) {
    return where(shares, [](float share) { return share >= 0.5F; });
}

} // namespace retinacast
