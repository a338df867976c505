#include "simulation/FafExposure.h"

#include "image/Pixelwise.h"
#include "image/Resampling.h"
#include "simulation/Noise.h"
#include "simulation/Optics.h"
#include "simulation/Texture.h"

#include <array>
#include <numeric>

namespace retinacast {
namespace {

constexpr double noisePixelMm = 0.024;
constexpr int levels = 2048;
constexpr float levelsPerGlow = 512;

/// The light changes slowly, so it is worked out on fewer pixels.
Map lightOf(const FundusFrame& frame, const FafExposure& exposure, Random& random) {
    const int step = std::max(1, static_cast<int>(0.1 / frame.pixelMm));
    const double offset = (step - 1) / 2.0;
    const FundusFrame coarse{frame.rows / step + 1, frame.columns / step + 1, frame.pixelMm * step,
                             frame.toMm * Affine{1.0 * step, 0, offset, 0, 1.0 * step, offset}};
    const Texture patches(random, 3);
    const Point shadowSide = unitVector(random.angle());
    const double shadowFrom = random.uniform(0.1, 0.85);
    const double shadowWidth = random.uniform(0.3, 1.1);
    Map light = coarse.mapOf([&](Point mm) {
        const Point off = (mm - exposure.brightestMm) * (1 / exposure.fieldRadiusMm);
        const double falloff = std::log(exposure.cornerLight) * std::pow(length(off) / 1.4, exposure.falloffPower);
        return std::exp(falloff + exposure.patchiness * patches(mm)) *
               (1 - exposure.shadowDepth * smoothStep(shadowFrom, shadowFrom + shadowWidth, dot(off, shadowSide)));
    });
    for (int floater = 0; floater < exposure.floaters; ++floater) {
        const Point centreMm = exposure.brightestMm + Point{random.normal(0, 2.5), random.normal(0, 2.5)};
        const double sizeMm = random.logUniform(0.25, 0.9);
        const double depth = random.uniform(0.1, 0.5);
        const Texture shape(random, 2.5 * sizeMm);
        coarse.forEachNear(centreMm, 5 * sizeMm, [&](int row, int column, Point mm) {
            const double offMm = length(mm - centreMm) * std::exp(0.2 * shape(mm));
            light(row, column) *= static_cast<float>(1 - depth * bell(offMm, sizeMm));
        });
    }
    return resampled(light, {frame.rows, 1.0 / step}, {frame.columns, 1.0 / step});
}

int levelOf(float signal) {
    return std::clamp(static_cast<int>(signal * levelsPerGlow), 0, levels - 1);
}

/// The grey of each level of the signal.
std::array<float, levels> toneCurveFor(const Map& signal, const FafExposure& exposure) {
    std::array<double, levels> below{};
    for (const float value : signal.values()) {
        below[levelOf(value)] += 1.0 / static_cast<double>(signal.values().size());
    }
    std::partial_sum(below.begin(), below.end(), below.begin());
    // A field that is nearly all atrophy is not turned up until it looks healthy.
    const double bright =
        std::max(static_cast<double>(std::ranges::lower_bound(below, 0.99) - below.begin()), 0.6 * levelsPerGlow);
    std::array<float, levels> curve{};
    for (int level = 0; level < levels; ++level) {
        const double raised = std::pow(level / bright, exposure.gamma);
        const double flattened =
            exposure.shoulder > 0 ? std::tanh(exposure.shoulder * raised) / std::tanh(exposure.shoulder) : raised;
        const double shown = std::lerp(flattened, below[level], exposure.equalisation);
        curve[level] = static_cast<float>(std::lerp(exposure.black, exposure.white, shown));
    }
    return curve;
}

} // namespace

FafExposure drawFafExposure(Point centreMm, double fieldRadiusMm, Random& random) {
    const double black = random.sometimes(0.8, 0, 35);
    const double offCentreMm = 0.2 * fieldRadiusMm;
    return {.brightestMm = centreMm + Point{random.normal(0, offCentreMm), random.normal(0, offCentreMm)},
            .fieldRadiusMm = fieldRadiusMm,
            .cornerLight = random.chance(0.3) ? random.logUniform(0.05, 0.4) : random.uniform(0.35, 1),
            .falloffPower = random.uniform(1.8, 4),
            .patchiness = random.uniform(0.01, 0.1),
            .shadowDepth = random.sometimes(0.3, 0.2, 0.95),
            .floaters = random.chance(0.2) ? random.integer(1, 3) : 0,
            .veil = random.sometimes(0.5, 0, 0.22),
            .blurMm = random.logUniform(0.007, 0.04),
            .sharpening = random.sometimes(0.15, 0.3, 1.2),
            .noise = random.logUniform(0.006, 0.075),
            .darkNoise = random.uniform(0.1, 1),
            .grain = random.uniform(0, 1),
            .gamma = random.logUniform(0.6, 1.6),
            .shoulder = random.sometimes(0.35, 0.3, 2.1),
            .equalisation = random.sometimes(0.25, 0, 0.45),
            .black = black,
            .white = random.chance(0.25) ? black + random.uniform(55, 150) : random.uniform(170, 265)};
}

ExposedFaf exposeFaf(const Map& glow, const FundusFrame& frame, const FafExposure& exposure, Random& random) {
    const Map light = lightOf(frame, exposure, random);
    const auto veil = static_cast<float>(exposure.veil);
    Map signal = combined(glow, light, [=](float own, float lit) { return lit * (own + veil) / (1 + veil); });
    blur(signal, exposure.blurMm / frame.pixelMm);
    if (exposure.sharpening > 0) {
        Map soft = signal;
        blur(soft, 0.04 / frame.pixelMm);
        const auto gain = static_cast<float>(exposure.sharpening);
        signal = combined(signal, soft, [=](float own, float mean) { return own + gain * (own - mean); });
    }
    const std::array<float, levels> curve = toneCurveFor(signal, exposure);
    const auto dark = static_cast<float>(exposure.darkNoise * exposure.darkNoise);
    const auto noiseAt = [=](float value) { return std::sqrt(dark + (1 - dark) * std::max(value, 0.0F)); };
    const auto noise = static_cast<float>(exposure.noise * std::min(noisePixelMm / frame.pixelMm, 2.0));
    const auto greyOf = [&](float value, float draw) {
        return static_cast<std::uint8_t>(
            std::lrint(std::min(curve[levelOf(value + noise * noiseAt(value) * draw)], 255.0F)));
    };
    const auto unseenAt = [&](float lit) {
        const double overNoise = lit / (1 + veil) / (exposure.noise * noiseAt(lit));
        const double greys = curve[levelOf(lit)] - curve.front();
        return static_cast<float>(smoothStep(1.3, 0.7, std::min({overNoise / 2.2, greys / 5, lit / 0.04})));
    };
    return {combined(signal, grainyNoise(frame.rows, frame.columns, exposure.grain, random), greyOf),
            transformed(light, unseenAt)};
}

} // namespace retinacast
