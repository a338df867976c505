#pragma once

namespace retinacast {

/// A protocol's least darkness for a whole region of each grade, from 0 to 1. At 0 it asks nothing.
struct DarknessThresholds {
    double ddaf = 0;
    double qdaf = 0;

    bool areOff() const { return *this == DarknessThresholds(); }
    bool operator==(const DarknessThresholds&) const = default;
};

} // namespace retinacast
