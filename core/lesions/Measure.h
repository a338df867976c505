#pragma once

#include <array>
#include <map>
#include <string_view>
#include <utility>

namespace retinacast {

enum class Measure { Ddaf, Qdaf, EzLoss, RpeLoss };

enum class ViewKind { Faf, Oct };

inline constexpr std::array allMeasures{Measure::Ddaf, Measure::Qdaf, Measure::EzLoss, Measure::RpeLoss};

/// In the archive and in exported tables.
constexpr std::string_view nameOf(Measure measure) {
    constexpr std::array<std::string_view, allMeasures.size()> names{"ddaf", "qdaf", "ezLoss", "rpeLoss"};
    return names.at(std::to_underlying(measure));
}

constexpr ViewKind kindOf(Measure measure) {
    return measure == Measure::Ddaf || measure == Measure::Qdaf ? ViewKind::Faf : ViewKind::Oct;
}

/// In its measure's unit, which is mm² for an area.
struct Value {
    double number = 0;
    bool lowerBound = false;

    bool operator==(const Value&) const = default;
};

using Values = std::map<Measure, Value>;

} // namespace retinacast
