#include "lesions/FafDarkness.h"

#include "eye/Pixelwise.h"
#include "eye/Quantile.h"
#include "eye/Resampling.h"
#include "lesions/FafDisc.h"
#include "registration/Filters.h"
#include "registration/LeastSquares.h"

namespace retinacast {
namespace {

constexpr double finestPixelUm = 10;
constexpr double backgroundPixelUm = 120;
constexpr double noiseSigmaUm = 12;
constexpr float healthyShare = 0.75F; // of the background; darker pixels take no part in estimating it

/// The fall of light towards the edges, as the exponential of a quadratic: too stiff to sink into a lesion.
Map lightingOf(const Map& grey) {
    const auto termsAt = [&](int row, int column) {
        const double x = static_cast<double>(column) / grey.columns() - 0.5;
        const double y = static_cast<double>(row) / grey.rows() - 0.5;
        return LeastSquares<6>::Vector{1, x, y, x * x, x * y, y * y};
    };
    Map lighting(grey.rows(), grey.columns(), rankedValue(grey.values(), 0.7));
    for (int round = 0; round < 6; ++round) {
        LeastSquares<6> fit;
        for (int row = 0; row < grey.rows(); ++row) {
            for (int column = 0; column < grey.columns(); ++column) {
                if (grey(row, column) > healthyShare * lighting(row, column)) {
                    fit.add(termsAt(row, column), std::log(grey(row, column)));
                }
            }
        }
        const auto solution = fit.solution();
        for (int row = 0; solution && row < grey.rows(); ++row) {
            for (int column = 0; column < grey.columns(); ++column) {
                lighting(row, column) = static_cast<float>(std::exp(fit.dot(termsAt(row, column), *solution)));
            }
        }
    }
    return lighting;
}

/// The grey that healthy retina would have at each pixel.
Map backgroundOf(const Map& grey, PixelSize size) {
    const Map coarse = resized(grey, static_cast<int>(std::ceil(grey.rows() * size.yUm / backgroundPixelUm)),
                               static_cast<int>(std::ceil(grey.columns() * size.xUm / backgroundPixelUm)));
    Map background = lightingOf(coarse);
    for (int round = 0; round < 3; ++round) {
        const Map ratio = combined(coarse, background, [](float seen, float expected) {
            return seen > healthyShare * expected ? std::min(seen / expected, 1 / healthyShare) : 1.0F;
        });
        background = combined(background, smoothed(ratio, 900 / backgroundPixelUm), std::multiplies());
    }
    return resized(background, grey.rows(), grey.columns());
}

/// A band along the wide vessels. A small dark spot may pass for a piece of one, so short pieces are dropped.
Mask mainVesselsOf(const Vessels& vessels, const FafDarkness& frame, int rows, int columns) {
    constexpr double bandUm = 110;
    constexpr double shortestUm = 900;

    const float faintest = 0.4F * mainVesselContrast(vessels);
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

float blackLevelOf(const Map& grey, const FafDarkness& frame, float background) {
    std::vector<float> vessels;
    std::vector<float> disc;
    for (int row = 0; row < grey.rows(); ++row) {
        for (int column = 0; column < grey.columns(); ++column) {
            if (frame.disc && distanceUm(pixelAt(row, column), frame.fromFaf(*frame.disc), frame.pixelSize) < 700) {
                disc.push_back(grey(row, column));
            } else if (frame.mainVessels(row, column) != 0) {
                vessels.push_back(grey(row, column));
            }
        }
    }
    // The band is wider than the vessels, whose cores are its darkest few hundredths. Small vessels are far from
    // black, so without the disc the darkest part of the picture stands in for it.
    const float discGrey = rankedValue(disc, 0.3);
    const float black = std::isnan(discGrey) ? rankedValue(grey.values(), 0.003) : discGrey;
    return std::fmin(std::fmin(rankedValue(vessels, 0.03), black), background / 2);
}

/// The darkest place near the middle of the picture, on which FAF pictures are centred.
Point guessedFovea(const FafDarkness& frame) {
    const int rows = frame.darkness.rows();
    const int columns = frame.darkness.columns();
    const Map broad = smoothed(frame.darkness, 250 / frame.pixelSize.xUm);
    const Point middle = fieldCentreOf(frame.darkness);
    Point darkest = middle;
    float best = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (broad(row, column) > best && distanceUm(pixelAt(row, column), middle, frame.pixelSize) < 1000) {
                best = broad(row, column);
                darkest = pixelAt(row, column);
            }
        }
    }
    return frame.fromFaf.inverse()(darkest);
}

} // namespace

FafDarkness darknessOf(const Picture& faf, const Vessels& vessels, std::optional<Point> fovea) {
    FafDarkness result;
    result.fafRows = faf.grey.rows();
    result.fafColumns = faf.grey.columns();
    const int rows = result.fafRows / static_cast<int>(std::ceil(finestPixelUm / faf.pixelSize.yUm));
    const int columns = result.fafColumns / static_cast<int>(std::ceil(finestPixelUm / faf.pixelSize.xUm));
    const double x = static_cast<double>(columns) / result.fafColumns;
    const double y = static_cast<double>(rows) / result.fafRows;
    result.fromFaf = rescaling(x, y);
    result.pixelSize = {faf.pixelSize.xUm / x, faf.pixelSize.yUm / y};
    result.disc = findDisc(faf, vessels, fovea);
    result.mainVessels = mainVesselsOf(vessels, result, rows, columns);

    const Map noisy = resized(faf.grey, rows, columns);
    const Map grey = combined(noisy, smoothed(noisy, std::max(0.8, noiseSigmaUm / result.pixelSize.xUm)),
                              [](float own, float mean) { return std::isnan(own) ? missing : mean; });
    const Map background = backgroundOf(grey, result.pixelSize);
    const float typical = rankedValue(background.values(), 0.5);
    const float black = blackLevelOf(grey, result, typical);
    result.darkness = combined(grey, background, [=](float seen, float healthy) {
        return healthy - black > 0.2F * (typical - black) ? (healthy - seen) / (healthy - black) : missing;
    });
    result.mainVessels = where(result.mainVessels, rimOf(grey, result.pixelSize), std::logical_or());
    result.pigmentCentre = fovea ? *fovea : guessedFovea(result);
    return result;
}

} // namespace retinacast
