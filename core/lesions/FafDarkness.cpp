#include "lesions/FafDarkness.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "image/Resampling.h"
#include "registration/Filters.h"
#include "registration/LeastSquares.h"

namespace retinacast {
namespace {

constexpr double backgroundPixelUm = 120;
constexpr float healthyShare = 0.75F; // of the background; darker pixels take no part in estimating it
constexpr double leastDiscMm2 = 0.3;  // less of it is only its pale edge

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
    return background;
}

Map within(const Map& grey, const Mask& mask) {
    return combined(grey, mask, [](float value, bool inside) { return inside ? value : missing; });
}

} // namespace

float DarknessScale::darknessAt(const Map& grey, int row, int column) const {
    const Affine toBackground = rescaling(static_cast<double>(background.columns()) / grey.columns(),
                                          static_cast<double>(background.rows()) / grey.rows());
    const float healthy = valueAt(background, toBackground(pixelAt(row, column)), missing);
    return std::clamp((healthy - grey(row, column)) / std::max(healthy - black, 1.0F), 0.0F, 1.0F);
}

float DarknessScale::darknessOf(const Map& grey, const Runs& pixels) const {
    std::vector<float> values;
    const int stride = 1 + pixelsIn(pixels) / 20'000; // a median needs no more
    int index = 0;
    forEachPixelOf(pixels, [&](int row, int column) {
        if (index++ % stride == 0) {
            values.push_back(darknessAt(grey, row, column));
        }
    });
    return rankedValue(values, 0.5);
}

DarknessScale darknessScaleOf(const Picture& faf, const Mask& healthy, const Mask& disc) {
    const Map retina = within(faf.grey, healthy);
    Map background = backgroundOf(retina, faf.pixelSize);
    const bool showsDisc = countSet(disc) * faf.pixelSize.areaMm2() >= leastDiscMm2;
    // The cores of the main vessels are the darkest few thousandths of the retina.
    const float black = std::fmin(showsDisc ? rankedValue(within(faf.grey, disc).values(), 0.3) : missing,
                                  rankedValue(retina.values(), 0.003));
    const float typical = rankedValue(background.values(), 0.5);
    return {std::move(background), std::fmin(black, typical / 2)};
}

} // namespace retinacast
