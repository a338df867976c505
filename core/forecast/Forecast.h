#pragma once

#include "base/Message.h"
#include "forecast/ModelCard.h"
#include "forecast/NetworkFrame.h"

#include <set>

namespace retinacast {

/// What one member received and answered, in the network's frame and the fundus view.
struct MemberOutput {
    std::string name;
    Map input;      ///< normalised; 0 where nothing is known
    Map background; ///< the activations of the two classes
    Map atrophy;
};

/// A member's Shapley share of a forecast's area. It is negative for one that mostly holds the others back.
struct Contribution {
    std::string member;
    double areaMm2 = 0;
};

/// How activations become an outline.
struct OutlineSettings {
    double threshold = 0.5;            ///< atrophy is where the probability is above this
    std::set<std::string> switchedOff; ///< members that are left out

    bool operator==(const OutlineSettings&) const = default;
};

/// One model's answer for one scan. When it is withheld, only `card` and `withheld` are filled in.
struct Forecast {
    ModelCard card;
    std::optional<Message> withheld; ///< the reason, as a sentence

    NetworkFrame frame;
    Mask known; ///< 128 x 128 over the scanned area: where the frame has data
    std::vector<MemberOutput> members;

    // Set by drawOutlines. The maps are 128 x 128 over the scanned area, in the fundus view.
    Map probability;  ///< this model's own; missing where nothing is known
    Mask mask;        ///< the outline; it includes those of earlier horizons
    Grid<int> winner; ///< which of `members` has the highest atrophy activation; -1 where nothing is known
    double areaMm2 = 0;
    bool lowerBound = false;                 ///< the outline touches the edge of what is known
    std::optional<Range> areaRangeMm2;       ///< from the model's held-out errors, under default settings only
    std::vector<Contribution> contributions; ///< they sum to the area
};

/// Fills in the outlines of one scan's forecasts, earliest horizon first, without running a network.
void drawOutlines(std::span<Forecast> forecasts, const OutlineSettings& settings = {});

/// The probability of atrophy that one member gives alone, 128 x 128 over the scanned area.
Map memberProbability(const Forecast& forecast, const MemberOutput& member);

} // namespace retinacast
