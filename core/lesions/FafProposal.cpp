#include "lesions/FafProposal.h"

#include "eye/Pixelwise.h"
#include "eye/Quantile.h"
#include "eye/Resampling.h"
#include "lesions/FafDisc.h"
#include "registration/Filters.h"

namespace retinacast {
namespace {

// Half the least width of a lesion, away from the main vessels and on them.
constexpr double narrowUm = 55;
constexpr double wideUm = 150;

// Macular pigment at its densest.
constexpr double pigmentDepth = 0.8;
constexpr double pigmentSigmaUm = 550;
constexpr double pigmentCoreUm = 350;

Mask withoutSpecks(const Mask& mask, PixelSize size, Touching touching = Touching::SidesAndCorners) {
    const Components parts = componentsOf(mask, touching);
    return where(parts.labels,
                 [&](int label) { return label > 0 && parts.sizeOf(label) * size.areaMm2() >= smallestLesionMm2; });
}

/// The parts of a thresholded mask that are patches: not pinholes, specks or vessels.
Mask patchesOf(const Mask& dark, const FafDarkness& faf) {
    const Mask bright = withoutSpecks(where(dark, std::logical_not()), faf.pixelSize, Touching::Sides);
    const Map depthUm = distanceUmTo(bright, faf.pixelSize);
    const Mask narrowCores =
        where(depthUm, faf.mainVessels, [](float depth, bool onVessel) { return !onVessel && depth > narrowUm; });
    const Mask wideCores = where(depthUm, [](float depth) { return depth > wideUm; });
    // Growing back a little further than the cores were cut keeps corners and a ragged edge.
    const Mask near = where(dilated(narrowCores, faf.pixelSize, narrowUm + 35),
                            dilated(wideCores, faf.pixelSize, wideUm + 20), std::logical_or());
    return withoutSpecks(where(near, bright, [](bool isNear, bool isBright) { return isNear && !isBright; }),
                         faf.pixelSize);
}

Map distanceUmFrom(Point fafPoint, const FafDarkness& faf) {
    const Point centre = faf.fromFaf(fafPoint);
    Map distances(faf.darkness.rows(), faf.darkness.columns());
    for (int row = 0; row < distances.rows(); ++row) {
        for (int column = 0; column < distances.columns(); ++column) {
            distances(row, column) = static_cast<float>(distanceUm(centre, pixelAt(row, column), faf.pixelSize));
        }
    }
    return distances;
}

/// Dense pigment can be as dark as atrophy at the very centre, but it fades slowly where atrophy has an edge.
Mask withoutPigmentCore(const Mask& ddaf, const Map& darkness, const Map& foveaUm, PixelSize size, double threshold) {
    const Components parts = componentsOf(ddaf);
    std::vector<bool> isLesion(parts.sizes.size());
    for (std::size_t index = 0; index < foveaUm.values().size(); ++index) {
        if (foveaUm.values()[index] > pigmentCoreUm) {
            isLesion[static_cast<std::size_t>(parts.labels.values()[index])] = true;
        }
    }
    const Mask central = where(parts.labels, [&](int label) { return !isLesion[static_cast<std::size_t>(label)]; });
    const Map rim = combined(darkness, distanceUmTo(central, size),
                             [](float dark, float um) { return um > 40 && um < 80 ? dark : missing; });
    const bool fadesSlowly = rankedValue(rim.values(), 0.5) > threshold - 0.1;
    return fadesSlowly ? where(ddaf, central, std::greater()) : ddaf;
}

/// A high threshold cuts a blurred edge near its foot, and would make every lesion too small. This moves the outline
/// out to where the darkness is halfway to that of the surroundings, by no more than the blur.
Mask outToTheEdge(const Mask& patches, const FafDarkness& faf) {
    const double blurUm = 25 + faf.pixelSize.xUm;
    const Map distances = distanceUmTo(patches, faf.pixelSize);
    const Map around =
        smoothed(combined(faf.darkness, distances, [=](float dark, float um) { return um > blurUm ? dark : missing; }),
                 50 / faf.pixelSize.xUm);
    const Mask steep = where(faf.darkness, around, [](float dark, float outside) { return dark > (1 + outside) / 2; });
    return where(distances, steep, [=](float um, bool isSteep) { return um == 0 || (um <= blurUm && isSteep); });
}

Mask onFafPixels(const Mask& mask, const FafDarkness& faf) {
    if (mask.rows() == faf.fafRows && mask.columns() == faf.fafColumns) {
        return mask;
    }
    return mostlySet(resized(asMap(mask), faf.fafRows, faf.fafColumns));
}

} // namespace

Grades proposeGrades(const FafDarkness& faf, DarknessThresholds thresholds) {
    Map darkness = faf.darkness;
    if (faf.disc) {
        darkness = combined(darkness, distanceUmFrom(*faf.disc, faf),
                            [](float dark, float um) { return um > discZoneUm ? dark : missing; });
    }
    const Map foveaUm = distanceUmFrom(faf.pigmentCentre, faf);
    const Mask darkest = patchesOf(where(darkness, [&](float dark) { return dark >= thresholds.ddaf; }), faf);
    const Mask ddaf = outToTheEdge(withoutPigmentCore(darkest, darkness, foveaUm, faf.pixelSize, thresholds.ddaf), faf);
    const Mask dim = where(darkness, foveaUm, [&](float dark, float um) {
        const double pigment = pigmentDepth * std::exp(-0.5 * um * um / (pigmentSigmaUm * pigmentSigmaUm));
        return 1 - dark <= (1 - thresholds.qdaf) * (1 - pigment);
    });
    // The blurred edge of DDAF passes through QDAF's range of darkness, but is too narrow to count as a patch.
    const Mask qdaf = patchesOf(where(dim, ddaf, std::greater()), faf);

    Grades grades(faf.fafRows, faf.fafColumns);
    raiseTo(grades, onFafPixels(where(qdaf, ddaf, std::logical_or()), faf), Grade::Qdaf);
    raiseTo(grades, onFafPixels(ddaf, faf), Grade::Ddaf);
    return grades;
}

Mask grownFrom(const FafDarkness& faf, Point seed, double leastDarkness) {
    const Components patches =
        componentsOf(patchesOf(where(faf.darkness, [=](float dark) { return dark >= leastDarkness; }), faf));
    const int chosen = nearestValue(patches.labels, faf.fromFaf(seed), 0);
    const Mask patch = where(patches.labels, [=](int label) { return label > 0 && label == chosen; });
    return onFafPixels(outToTheEdge(patch, faf), faf);
}

} // namespace retinacast
