#include "lesions/FafGrowing.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "image/Resampling.h"
#include "lesions/FafRegions.h"
#include "lesions/Runs.h"
#include "registration/Filters.h"

namespace retinacast {
namespace {

constexpr double finestPixelUm = 10;
constexpr double noiseSigmaUm = 12;

// Half the least width of a patch, away from the main vessels and on them.
constexpr double narrowUm = 55;
constexpr double wideUm = 150;

/// A band along the wide vessels. A small dark spot may pass for a piece of one, so short pieces are dropped.
Mask mainVesselsOf(const Vessels& vessels, const GrowingMaps& frame, int rows, int columns) {
    constexpr double bandUm = 110;
    constexpr double shortestUm = 900;

    std::vector<float> contrasts;
    std::ranges::transform(vessels.centreLines, std::back_inserter(contrasts), &VesselPoint::wideContrast);
    const float faintest = 0.4F * rankedValue(contrasts, 0.9);
    const Affine toMaps = frame.fromFaf * vessels.fromPicture.inverse();
    Mask lines(rows, columns);
    for (const VesselPoint& point : vessels.centreLines) {
        if (const Point p = toMaps(point.position); point.wideContrast > faintest && covers(lines, p)) {
            lines(static_cast<int>(std::floor(p.y + 0.5)), static_cast<int>(std::floor(p.x + 0.5))) = 1;
        }
    }
    const Components bands = componentsOf(dilated(lines, frame.pixelSize, bandUm));
    const double fewestPixels = 2 * bandUm * shortestUm * 1e-6 / frame.pixelSize.areaMm2();
    return where(bands.labels, [&](int label) { return label > 0 && bands.sizeOf(label) >= fewestPixels; });
}

/// A vessel at the edge of the field has only one bank, and so is not traced.
Mask rimOf(const Map& grey, PixelSize size) {
    constexpr double rimUm = 170;
    const Point reach = toMicrons(size).inverse()({rimUm, rimUm});
    Mask rim(grey.rows(), grey.columns());
    for (int row = 0; row < grey.rows(); ++row) {
        for (int column = 0; column < grey.columns(); ++column) {
            for (const Point step : {Point{reach.x, 0}, Point{-reach.x, 0}, Point{0, reach.y}, Point{0, -reach.y}}) {
                if (std::isnan(nearestValue(grey, pixelAt(row, column) + step, missing))) {
                    rim(row, column) = 1;
                }
            }
        }
    }
    return rim;
}

Mask withoutSpecks(const Mask& mask, PixelSize size, Touching touching = Touching::SidesAndCorners) {
    const Components parts = componentsOf(mask, touching);
    return where(parts.labels,
                 [&](int label) { return label > 0 && parts.sizeOf(label) * size.areaMm2() >= smallestLesionMm2; });
}

/// The parts of a thresholded mask that are patches: not pinholes, specks or vessels.
Mask patchesOf(const Mask& dark, const Mask& mainVessels, const GrowingMaps& faf) {
    const Mask bright = withoutSpecks(where(dark, std::logical_not()), faf.pixelSize, Touching::Sides);
    const Map depthUm = distanceUmTo(bright, faf.pixelSize);
    const Mask narrowCores =
        where(depthUm, mainVessels, [](float depth, bool onVessel) { return !onVessel && depth > narrowUm; });
    const Mask wideCores = where(depthUm, [](float depth) { return depth > wideUm; });
    // Growing back a little further than the cores were cut keeps corners and a ragged edge.
    const Mask near = where(dilated(narrowCores, faf.pixelSize, narrowUm + 35),
                            dilated(wideCores, faf.pixelSize, wideUm + 20), std::logical_or());
    return withoutSpecks(where(near, bright, [](bool isNear, bool isBright) { return isNear && !isBright; }),
                         faf.pixelSize);
}

/// A high threshold cuts a blurred edge near its foot, and would make every lesion too small. This moves the outline
/// out to where the darkness is halfway to that of the surroundings, by no more than the blur.
Mask outToTheEdge(const Mask& patches, const GrowingMaps& faf) {
    const double blurUm = 25 + faf.pixelSize.xUm;
    const Map distances = distanceUmTo(patches, faf.pixelSize);
    const Map around =
        smoothed(combined(faf.darkness, distances, [=](float dark, float um) { return um > blurUm ? dark : missing; }),
                 50 / faf.pixelSize.xUm);
    const float inside = rankedValue(
        combined(faf.darkness, patches, [](float dark, bool in) { return in ? dark : missing; }).values(), 0.5);
    const Mask steep =
        where(faf.darkness, around, [=](float dark, float outside) { return dark > (inside + outside) / 2; });
    return where(distances, steep, [=](float um, bool isSteep) { return um == 0 || (um <= blurUm && isSteep); });
}

/// A vessel would run on.
bool endsNear(const Mask& patch, Point seed, PixelSize size) {
    constexpr double reachUm = 500;
    bool isNear = true;
    forEachPixelOf(runsOf(patch),
                   [&](int row, int column) { isNear &= distanceUm(seed, pixelAt(row, column), size) <= reachUm; });
    return isNear;
}

Mask onFafPixels(const Mask& mask, const GrowingMaps& faf) {
    if (mask.rows() == faf.fafRows && mask.columns() == faf.fafColumns) {
        return mask;
    }
    return mostlySet(resized(asMap(mask), faf.fafRows, faf.fafColumns));
}

} // namespace

GrowingMaps growingMapsOf(const Picture& faf, const Vessels& vessels, const DarknessScale& scale) {
    GrowingMaps result;
    result.fafRows = faf.grey.rows();
    result.fafColumns = faf.grey.columns();
    const int rows = result.fafRows / static_cast<int>(std::ceil(finestPixelUm / faf.pixelSize.yUm));
    const int columns = result.fafColumns / static_cast<int>(std::ceil(finestPixelUm / faf.pixelSize.xUm));
    const double x = static_cast<double>(columns) / result.fafColumns;
    const double y = static_cast<double>(rows) / result.fafRows;
    result.fromFaf = rescaling(x, y);
    result.pixelSize = {faf.pixelSize.xUm / x, faf.pixelSize.yUm / y};

    const Map noisy = resized(faf.grey, rows, columns);
    const Map grey = combined(noisy, smoothed(noisy, std::max(0.8, noiseSigmaUm / result.pixelSize.xUm)),
                              [](float own, float mean) { return std::isnan(own) ? missing : mean; });
    result.darkness = Map(rows, columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            result.darkness(row, column) = scale.darknessAt(grey, row, column);
        }
    }
    result.mainVessels =
        where(mainVesselsOf(vessels, result, rows, columns), rimOf(grey, result.pixelSize), std::logical_or());
    return result;
}

double darknessToGrowFrom(const GrowingMaps& faf, Point seed) {
    constexpr double stepUm = 25;
    constexpr float palest = 0.3F; // healthy retina and its mottling must give nothing
    std::vector<float> around;
    for (int down = -3; down <= 3; ++down) {
        for (int across = -3; across <= 3; ++across) {
            const Point step = toMicrons(faf.pixelSize).inverse()(pixelAt(down, across) * stepUm);
            around.push_back(nearestValue(faf.darkness, faf.fromFaf(seed) + step, missing));
        }
    }
    return std::fmax(0.75F * rankedValue(around, 0.5), palest);
}

Mask grownFrom(const GrowingMaps& faf, Point seed, double leastDarkness, std::span<const BlockingLine> lines) {
    const Mask blocked = blockedBy(lines, faf.darkness.rows(), faf.darkness.columns(), faf.fromFaf);
    const auto aroundSeed = [&](const Mask& mask) {
        const Components parts = componentsOf(where(mask, blocked, std::greater()));
        const int chosen = nearestValue(parts.labels, faf.fromFaf(seed), 0);
        return where(parts.labels, [=](int label) { return label > 0 && label == chosen; });
    };
    const Mask dark = where(faf.darkness, [=](float own) { return own >= leastDarkness; });
    Mask patch = aroundSeed(patchesOf(dark, faf.mainVessels, faf));
    if (countSet(patch) == 0) { // a small focus in line with a vessel is traced as a part of it
        const Mask focus = aroundSeed(patchesOf(dark, Mask(dark.rows(), dark.columns()), faf));
        patch = endsNear(focus, faf.fromFaf(seed), faf.pixelSize) ? focus : patch;
    }
    const Mask grown = outToTheEdge(patch, faf);
    return onFafPixels(lines.empty() ? grown : aroundSeed(grown), faf); // the way out to the edge can cross a line
}

} // namespace retinacast
