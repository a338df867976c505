#pragma once

#include "eye/Layers.h"

namespace retinacast {

struct DoubtfulBScan {
    int bscan = 0;
    double doubt = 0; ///< the share of its A-scans in which a line from ILM to ORPE is doubtful or missing
};

/// The gradable B-scans that a person should look at, worst first.
std::vector<DoubtfulBScan> rankByDoubt(const Segmentation& segmentation);

} // namespace retinacast
