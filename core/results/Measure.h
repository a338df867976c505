#pragma once

#include "results/Part.h"

#include <map>

namespace retinacast {

enum class Measure { Ddaf, Qdaf, EzLoss, RpeLoss, CentralThickness };

enum class Unit { Mm2, Um };

/// Whether a place that has this kind of lesion keeps it. QDAF does not: it turns into DDAF.
enum class Course { Lasting, Passing };

struct MeasureFacts {
    std::string_view name; ///< in the archive and in exported tables
    Message (*title)();
    Part part;
    Unit unit;
    unsigned colour = 0xFFFFFF; ///< as 0xRRGGBB; wording/Colours.h has the rules
    Course course = Course::Lasting;
};

/// By Measure.
inline constexpr std::array measureTable{
    MeasureFacts{"ddaf", [] { return Message("DDAF"); }, Part::Lesion, Unit::Mm2, 0xE69F00},
    MeasureFacts{"qdaf", [] { return Message("QDAF"); }, Part::Lesion, Unit::Mm2, 0x009E73, Course::Passing},
    MeasureFacts{"ezLoss", [] { return Message("EZ loss"); }, Part::Lines, Unit::Mm2, 0xF0E442},
    MeasureFacts{"rpeLoss", [] { return Message("RPE loss"); }, Part::Lines, Unit::Mm2, 0xD55E00},
    MeasureFacts{"centralThickness", [] { return Message("Central subfield thickness"); }, Part::Lines, Unit::Um},
};

constexpr const MeasureFacts& factsOf(Measure measure) {
    return measureTable.at(std::to_underlying(measure));
}

constexpr std::string_view nameOf(Measure measure) {
    return factsOf(measure).name;
}

constexpr bool isArea(Measure measure) {
    return factsOf(measure).unit == Unit::Mm2;
}

inline ViewKind kindOf(Measure measure) {
    return factsOf(factsOf(measure).part).series;
}

/// These have outlines, and are followed over time.
inline std::vector<Measure> areaMeasures() {
    std::vector<Measure> areas;
    for (std::size_t index = 0; index < measureTable.size(); ++index) {
        if (const auto measure = static_cast<Measure>(index); isArea(measure)) {
            areas.push_back(measure);
        }
    }
    return areas;
}

/// In its measure's unit.
struct Value {
    double number = 0;
    bool lowerBound = false;

    bool operator==(const Value&) const = default;
};

using Values = std::map<Measure, Value>;

inline Values areasIn(Values values) {
    std::erase_if(values, [](const auto& value) { return !isArea(value.first); });
    return values;
}

} // namespace retinacast
