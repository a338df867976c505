#include "lesions/FafCarrying.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "lesions/EdgeDistance.h"
#include "lesions/FafRegions.h"
#include "registration/Filters.h"

namespace retinacast {
namespace {

constexpr float misregistrationUm = 50;
constexpr float widestEdgeCorrectionUm = 150; // a larger difference is a piece that was added or taken out
constexpr float furthestUm = 1000;
constexpr double fastestEdgeUmPerYear = 400;
constexpr std::size_t mostPaleRegionsGrown = 6;

Mask eitherOf(const Mask& first, const Mask& second) {
    return where(first, second, std::logical_or());
}

Mask bothOf(const Mask& first, const Mask& second) {
    return where(first, second, std::logical_and());
}

Mask apartFrom(const Mask& mask, const Mask& other) {
    return where(mask, other, std::greater());
}

/// For each label, its pixels that lie in `mask`.
std::vector<int> overlapsOf(const Components& parts, const Mask& mask) {
    std::vector<int> overlaps(parts.sizes.size());
    for (std::size_t index = 0; index < mask.values().size(); ++index) {
        overlaps[static_cast<std::size_t>(parts.labels.values()[index])] += mask.values()[index];
    }
    return overlaps;
}

/// The connected parts of `mask` that share a pixel with `other`.
Mask partsMeeting(const Mask& mask, const Mask& other) {
    const Components parts = componentsOf(mask);
    const std::vector<int> overlaps = overlapsOf(parts, other);
    return where(parts.labels, [&](int label) { return label > 0 && overlaps[static_cast<std::size_t>(label)] > 0; });
}

/// The connected parts of `mask` of which `other` covers less than half.
Mask partsMostlyOutside(const Mask& mask, const Mask& other) {
    const Components parts = componentsOf(mask);
    const std::vector<int> overlaps = overlapsOf(parts, other);
    return where(parts.labels, [&](int label) {
        return label > 0 && 2 * overlaps[static_cast<std::size_t>(label)] < parts.sizeOf(label);
    });
}

/// The distance from the present edge, once that is corrected as a person corrected the earlier one.
Map correctedDistanceUm(const Mask& before, const Mask& offered, const Mask& now, PixelSize size) {
    Map distance = signedDistanceUm(now, size, furthestUm);
    if (before == offered) {
        return distance;
    }
    const Map correction =
        combined(signedDistanceUm(before, size, furthestUm), signedDistanceUm(offered, size, furthestUm), std::minus());
    return combined(distance, correction,
                    [](float um, float by) { return by < -widestEdgeCorrectionUm ? um : um + by; });
}

/// The pieces that a person cut out of a lesion, without the strips by which they moved its edge.
Mask piecesCutOut(const Mask& before, const Mask& offered, PixelSize size) {
    const Mask cut = apartFrom(offered, before);
    const Mask cores =
        where(dilated(where(cut, std::logical_not()), size, widestEdgeCorrectionUm / 2), std::logical_not());
    return bothOf(cut, dilated(cores, size, widestEdgeCorrectionUm));
}

/// One grade's mask. `offered` is the earlier proposal.
Mask carriedMask(const Mask& before, const Mask& offered, const Mask& now, PixelSize size) {
    const Mask accepted = partsMeeting(offered, before);
    const Mask continued = partsMeeting(now, before);
    const Mask newFoci = apartFrom(now, partsMeeting(now, eitherOf(offered, before)));
    // Filling in a focus that the program mostly missed is no view on its edge, and must not be added again once the
    // program sees it.
    const Mask filledIn = apartFrom(partsMostlyOutside(before, offered), offered);
    const Map distance = correctedDistanceUm(apartFrom(before, filledIn), accepted, continued, size);
    const Mask moved =
        apartFrom(where(distance, [](float um) { return um < 0; }), piecesCutOut(before, accepted, size));
    // Keeping every sliver beyond the present edge would add the registration's error to the area at each visit.
    const Mask unseenNow = where(before, distance, [](bool was, float um) { return was && um > misregistrationUm; });
    const Mask kept = bothOf(before, dilated(unseenNow, size, 1.5 * misregistrationUm));
    return eitherOf(partsMeeting(eitherOf(moved, kept), before), newFoci);
}

/// What the Grow tool adds to the larger regions that the program does not see, where it does not spill.
Mask growthByDarkness(const Mask& before, const Mask& now, PixelSize size, const GrowingMaps& faf, double reachUm,
                      std::span<const BlockingLine> lines) {
    const Components parts = componentsOf(before);
    const std::vector<int> seen = overlapsOf(parts, now);
    std::vector<int> pale;
    for (int label = 1; label <= parts.count(); ++label) {
        if (3 * seen[static_cast<std::size_t>(label)] < parts.sizeOf(label)) {
            pale.push_back(label);
        }
    }
    std::ranges::stable_sort(pale, std::greater(), [&](int label) { return parts.sizeOf(label); });
    pale.resize(std::min(pale.size(), mostPaleRegionsGrown));
    Mask growth(before.rows(), before.columns());
    for (const int label : pale) {
        const Mask region = where(parts.labels, [=](int each) { return each == label; });
        const Map distance = signedDistanceUm(region, size, furthestUm);
        const auto deepest = static_cast<int>(std::ranges::min_element(distance.values()) - distance.values().begin());
        const Point seed = pixelAt(deepest / region.columns(), deepest % region.columns());
        const Mask grown = grownFrom(faf, seed, darknessToGrowFrom(faf, seed), lines);
        if (countSet(where(grown, distance, [=](bool set, float um) { return set && um > reachUm; })) == 0) {
            growth = eitherOf(growth, grown);
        }
    }
    return growth;
}

/// Takes away the growth that can be reached from the earlier lesion only across a line.
Mask stoppedAt(const Mask& blocked, const Mask& mask, const Mask& before) {
    const Mask reached = partsMeeting(apartFrom(mask, blocked), before);
    return eitherOf(eitherOf(reached, bothOf(mask, before)), apartFrom(mask, partsMeeting(mask, before)));
}

} // namespace

Grades carriedForward(const EarlierOutline& earlier, const Grades& proposed, PixelSize size, const GrowingMaps& faf,
                      std::span<const BlockingLine> lines) {
    Grades grades(proposed.rows(), proposed.columns());
    const Mask blocked = blockedBy(lines, proposed.rows(), proposed.columns());
    for (const Grade grade : {Grade::Qdaf, Grade::Ddaf}) {
        const Mask before = atLeast(earlier.graded, grade);
        const Mask now = atLeast(proposed, grade);
        Mask mask = carriedMask(before, atLeast(earlier.proposed, grade), now, size);
        if (grade == Grade::Ddaf) {
            const double reachUm = 2 * misregistrationUm + fastestEdgeUmPerYear * earlier.years;
            mask = eitherOf(mask, growthByDarkness(before, now, size, faf, reachUm, lines));
        }
        raiseTo(grades, lines.empty() ? mask : stoppedAt(blocked, mask, before), grade);
    }
    return grades;
}

} // namespace retinacast
