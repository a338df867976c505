#pragma once

#include "eye/Layers.h"

namespace retinacast {

/// What the network makes of one B-scan, on its BScanFrame.
struct Evidence {
    PerBoundary<Map> logProbability;         ///< [column, row]; each column's probabilities sum to 1
    PerBoundary<std::vector<float>> visible; ///< per column, the probability that the boundary can be seen at all
    std::vector<float> ezPresence;
    std::vector<float> rpePresence;
    std::vector<float> foveaNearness;
};

} // namespace retinacast
