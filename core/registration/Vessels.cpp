#include "registration/Vessels.h"

#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "image/Resampling.h"
#include "registration/Filters.h"
#include "registration/Shadows.h"

namespace retinacast {
namespace {

constexpr double narrowScaleUm = 26;
constexpr double wideScaleUm = 48;

constexpr double bankDistance = 2.4; // in units of the scale
constexpr int shortestLinePixels = 12;

double pixels(double um) {
    return um / vesselPixelUm;
}

float strengthOf(Ridge ridge) {
    return std::sqrt(std::norm(ridge));
}

/// The unit normal of a ridge that is not 0.
Point normalOf(Ridge ridge) {
    const double cosine = ridge.real() / strengthOf(ridge);
    return {std::sqrt(std::max(0.0, (1 + cosine) / 2)),
            std::copysign(std::sqrt(std::max(0.0, (1 - cosine) / 2)), ridge.imag())};
}

/// A wide Gaussian mean, taken on fewer pixels.
Map broadMean(const Map& map, double sigmaUm) {
    const double shrink = pixels(sigmaUm) / 2.5;
    const auto fewer = [=](int count) { return static_cast<int>(std::ceil(count / shrink)); };
    return resized(smoothed(resized(map, fewer(map.rows()), fewer(map.columns())), 2.3), map.rows(), map.columns());
}

Map onVesselPixels(const Picture& picture, Affine& fromPicture) {
    const auto axis = [](int count, double sizeUm) {
        return AxisSampling{std::max(1, static_cast<int>(pixels(count * sizeUm))), vesselPixelUm / sizeUm};
    };
    fromPicture = rescaling(pixels(picture.pixelSize.xUm), pixels(picture.pixelSize.yUm));
    return resampled(picture.grey, axis(picture.grey.rows(), picture.pixelSize.yUm),
                     axis(picture.grey.columns(), picture.pixelSize.xUm));
}

Map withoutDarkPatches(const Map& grey) {
    const Map patches = combined(broadMean(grey, 130), broadMean(grey, 1500),
                                 [](float near, float far) { return near < 0.5F * far ? 1.0F : 0.0F; });
    return combined(grey, broadMean(patches, 90),
                    [](float value, float patch) { return patch > 0.08F ? missing : value; });
}

/// Brightness against the surroundings as a fraction, 0 where missing. Flecks are cut off, or the gaps between them
/// would pass for vessels.
Map contrastOf(const Map& grey) {
    const float floor = 0.1F * rankedValue(grey.values(), 0.5) + 1;
    const Map contrast = combined(grey, broadMean(grey, 300),
                                  [=](float value, float around) { return (value - around) / (around + floor); });
    const float ceiling = rankedValue(contrast.values(), 0.85);
    return transformed(contrast, [=](float value) { return std::isnan(value) ? 0.0F : std::min(value, ceiling); });
}

/// The Hessian gives each pixel's direction; the strength is its depth below the darker of its two banks.
[[gnu::flatten]] Grid<Ridge> valleysOf(const Map& contrast, const Mask& usable, double scaleUm) {
    // What is not usable counts as darkest, so that it is never a bank.
    const Map level = smoothed(contrast, pixels(scaleUm));
    const Map banks = combined(level, usable, [](float value, std::uint8_t use) { return use != 0 ? value : -1e3F; });
    Grid<Ridge> valleys(level.rows(), level.columns());
    for (int row = 1; row + 1 < level.rows(); ++row) {
        for (int column = 1; column + 1 < level.columns(); ++column) {
            const float centre = level(row, column);
            const float xx = level(row, column - 1) + level(row, column + 1) - 2 * centre;
            const float yy = level(row - 1, column) + level(row + 1, column) - 2 * centre;
            const float xy = (level(row + 1, column + 1) + level(row - 1, column - 1) - level(row + 1, column - 1) -
                              level(row - 1, column + 1)) /
                             4;
            const Ridge direction(xx - yy, 2 * xy);
            if (xx + yy <= 0 || strengthOf(direction) < 1e-7F) {
                continue;
            }
            const Point here = pixelAt(row, column);
            const Point toBank = normalOf(direction) * pixels(bankDistance * scaleUm);
            const float depth =
                std::min(valueAt(banks, here + toBank, centre), valueAt(banks, here - toBank, centre)) - centre;
            valleys(row, column) = direction * (std::max(0.0F, depth) / strengthOf(direction));
        }
    }
    return valleys;
}

/// Keeps what goes on in its own direction, preferably both ways.
[[gnu::flatten]] Grid<Ridge> continuedLines(const Grid<Ridge>& valleys) {
    constexpr int steps = 5;
    constexpr double stepPixels = 1.5;
    const Grid<Ridge> course =
        combined(smoothed(transformed(valleys, [](Ridge ridge) { return ridge.real(); }), pixels(50)),
                 smoothed(transformed(valleys, [](Ridge ridge) { return ridge.imag(); }), pixels(50)),
                 [](float real, float imaginary) { return Ridge(real, imaginary); });
    Grid<Ridge> lines(valleys.rows(), valleys.columns());
    for (int row = 0; row < lines.rows(); ++row) {
        for (int column = 0; column < lines.columns(); ++column) {
            if (strengthOf(course(row, column)) < 1e-5F) {
                continue;
            }
            const Ridge direction = course(row, column) / strengthOf(course(row, column));
            const Point along = perpendicular(normalOf(direction)) * stepPixels;
            float ahead = 0;
            float behind = 0;
            for (int step = 0; step < steps; ++step) {
                const Point offset = along * (step + 0.5);
                ahead += agreement(direction, valueAt(valleys, pixelAt(row, column) + offset, {}));
                behind += agreement(direction, valueAt(valleys, pixelAt(row, column) - offset, {}));
            }
            lines(row, column) = direction * (std::max(0.0F, ahead + behind + std::min(ahead, behind)) / (3 * steps));
        }
    }
    return lines;
}

/// Strengths from 0 to 1, measured against the local clutter, so that a mottled area does not outvote a clean one.
Grid<Ridge> againstClutter(const Grid<Ridge>& lines, const Mask& usable) {
    const Map depth =
        combined(lines, usable, [](Ridge line, std::uint8_t use) { return use != 0 ? strengthOf(line) : missing; });
    const float cap = rankedValue(depth.values(), 0.85); // keeps the vessels themselves out of the clutter
    const Map clutter = broadMean(transformed(depth, [=](float value) { return std::min(value, cap); }), 400);

    const Map gain = combined(depth, clutter, [=](float value, float around) {
        const float half = 7 * around + 0.5F * cap + 0.002F;
        const float factor = value / (value * value + half * half);
        return std::isnan(factor) ? 0.0F : factor;
    });
    return combined(lines, gain, [](Ridge line, float factor) { return line * factor; });
}

std::vector<VesselPoint> centreLinesOf(const Grid<Ridge>& ridges, const Grid<Ridge>& lines, const Grid<Ridge>& wide) {
    constexpr float faintest = 0.2F;
    const Map depth = transformed(lines, strengthOf);
    Mask crest(ridges.rows(), ridges.columns());
    std::vector<std::pair<Point, VesselPoint>> found;
    for (int row = 0; row < ridges.rows(); ++row) {
        for (int column = 0; column < ridges.columns(); ++column) {
            const float strength = strengthOf(ridges(row, column));
            if (strength < faintest) {
                continue;
            }
            const Point here = pixelAt(row, column);
            const Point normal = normalOf(ridges(row, column));
            const float before = depth(row, column) - valueAt(depth, here - normal, missing);
            const float after = depth(row, column) - valueAt(depth, here + normal, missing);
            if (before > 0 && after >= 0) {
                crest(row, column) = 1;
                const Point peak = here + normal * ((before - after) / (2 * (before + after)));
                found.emplace_back(here, VesselPoint{peak, normal, strength, strengthOf(wide(row, column))});
            }
        }
    }
    const Components pieces = componentsOf(crest);
    std::vector<VesselPoint> points;
    for (const auto& [pixel, point] : found) {
        if (pieces.sizeOf(nearestValue(pieces.labels, pixel, 0)) >= shortestLinePixels) {
            points.push_back(point);
        }
    }
    return points;
}

} // namespace

Vessels findVessels(const Picture& picture) {
    Vessels vessels;
    vessels.rowStepUm = picture.pixelSize.yUm;
    const Map grey = withoutDarkPatches(onVesselPixels(picture, vessels.fromPicture));
    vessels.usable = knownIn(grey);
    const Map contrast = contrastOf(grey);

    vessels.contrast =
        combined(contrast, grey, [](float value, float known) { return std::isnan(known) ? missing : value; });

    const Grid<Ridge> wide = valleysOf(contrast, vessels.usable, wideScaleUm);

    const Grid<Ridge> narrow = vessels.isSparse() ? joinedShadows(picture, grey.rows(), grey.columns())
                                                  : valleysOf(contrast, vessels.usable, narrowScaleUm);
    const Grid<Ridge> lines = continuedLines(combined(narrow, wide, std::plus()));
    vessels.ridges = againstClutter(lines, vessels.usable);
    vessels.centreLines = centreLinesOf(vessels.ridges, lines, wide);
    return vessels;
}

Map vesselStrength(const Vessels& vessels, int rows, int columns) {
    return warped(transformed(vessels.ridges, strengthOf), vessels.fromPicture.inverse(), rows, columns);
}

} // namespace retinacast
