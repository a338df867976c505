#pragma once

#include "forecast/Example.h"
#include "forecast/Recipe.h"

namespace retinacast {

/// What one step of training sees, in the network's view.
struct Batch {
    int eyes = 0;
    int pixels = 0;              ///< along each side
    std::vector<float> inputs;   ///< [eye, member, y, x], normalised
    std::vector<float> heard;    ///< [eye, member]: 0 where a member is dropped from this eye's ensemble, else 1
    std::vector<float> truth;    ///< [eye, y, x]: 0, 1, or missing where there is no data
    std::vector<float> baseline; ///< likewise, at the scan's own visit
};

/// The batch of this step; it depends on nothing else. Paper goes through whole, unchanged examples epoch by epoch.
/// Default draws crops, varies them as scanners and scans vary, and drops members.
Batch batchOf(const Recipe& recipe, const std::vector<MemberCard>& members, const Examples& examples, int step);

/// Each member's normalisation and familiar range, from these examples.
std::vector<MemberCard> describeMembers(const std::vector<std::string>& names, const Examples& examples);

} // namespace retinacast
