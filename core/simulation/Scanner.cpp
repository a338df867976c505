#include "simulation/Scanner.h"

#include "simulation/Optics.h"

#include <array>

namespace retinacast {
namespace {

constexpr float greyPerOctave = 255.0F / 12;
constexpr double usualRpeGrey = 210;

std::array<float, 256> displayCurve(const ScannerSettings& scanner) {
    std::array<float, 256> curve{};
    for (int grey = 0; float& shown : curve) {
        shown = static_cast<float>(std::lerp(scanner.black, scanner.white, std::pow(grey++ / 255.0, scanner.gamma)));
    }
    return curve;
}

} // namespace

ScannerSettings drawClinicScanner(Random& random) {
    return {.gain = random.uniform(-22, 14),
            .contrast = random.uniform(0.85, 1.15),
            .axialBlurUm = random.uniform(2.2, 4.6),
            .lateralBlurUm = random.uniform(4, 14),
            .bloom = random.uniform(0, 0.1),
            .speckle = random.uniform(5, 15),
            .mottling = random.uniform(0, 7),
            .noiseFloor = random.uniform(-10, 42),
            .backgroundRemoved = random.uniform(0.5, 1.1),
            .grain = random.uniform(0.3, 1),
            .stripes = random.uniform(0.5, 3)};
}

ScannerSettings drawAnyScanner(Random& random) {
    ScannerSettings scanner = drawClinicScanner(random);
    if (random.chance(0.5)) { // the same device's exported pictures, which have a darker retina on a grainy ground
        scanner.gamma = random.uniform(1, 1.75);
        scanner.noiseFloor = random.uniform(10, 60) + 45 * (scanner.gamma - 1);
        scanner.backgroundRemoved = random.uniform(0.2, 1);
        scanner.grain = random.uniform(0, 0.7);
        scanner.gain -= random.sometimes(0.25, 0, 25);
        return scanner;
    }
    scanner.gain -= random.sometimes(0.25, -20, 50);
    scanner.contrast = random.uniform(0.7, 1.25);
    scanner.axialBlurUm += random.sometimes(0.2, 0, 2.5);
    scanner.lateralBlurUm += random.sometimes(0.2, 0, 16);
    scanner.speckle += random.sometimes(0.25, 0, 18);
    scanner.mottling += random.sometimes(0.25, 0, 7);
    scanner.noiseFloor += random.sometimes(0.3, 0, 42);
    scanner.backgroundRemoved -= random.sometimes(0.2, 0, 0.8);
    scanner.grain = random.uniform(0, 1);
    scanner.gamma = random.chance(0.45) ? random.logUniform(0.55, 2.1) : 1;
    scanner.black = random.sometimes(0.25, -45, 45);
    scanner.white = random.chance(0.35) ? random.uniform(110, 330) : 255;
    scanner.displayNoise = random.sometimes(0.2, 0, 0.11) * scanner.white;
    return scanner;
}

GreyImage photograph(const Map& reflectivity, std::span<const double> light, ScanSpacing spacing,
                     const ScannerSettings& scanner, Random& random) {
    Map signal = grainyNoise(reflectivity.rows(), reflectivity.columns(), 1, random);
    spread(signal, 0.33, false);
    std::ranges::transform(
        signal.values(), reflectivity.values(), signal.values().begin(),
        [scale = static_cast<float>(2.2 * scanner.mottling)](float grain, float grey) { return grey + scale * grain; });
    blur(signal, scanner.axialBlurUm / spacing.axialUm, true);
    blur(signal, scanner.lateralBlurUm / spacing.lateralUm, false);

    std::vector<float> offsets;
    for (const double own : light) {
        const double stripe = random.normal(0, scanner.stripes);
        offsets.push_back(static_cast<float>(usualRpeGrey * (1 - scanner.contrast) + scanner.gain + own + stripe));
    }
    const auto contrast = static_cast<float>(scanner.contrast);
    const auto speckleGrey = static_cast<float>(scanner.speckle);
    const Map speckle = grainyNoise(signal.rows(), signal.columns(), scanner.grain, random);
    for (int row = 0; row < signal.rows(); ++row) {
        for (int ascan = 0; float& value : signal.row(row)) {
            const float grain = speckle(row, ascan);
            const float skewed = grain - 0.12F * (grain * grain - 1); // speckle has deeper troughs than peaks
            value = std::exp2((contrast * value + offsets[ascan++] + speckleGrey * skewed) / greyPerOctave);
        }
    }
    spread(signal, scanner.bloom, true);

    const Map noise = grainyNoise(signal.rows(), signal.columns(), scanner.grain, random);
    const Map overlay = scanner.displayNoise > 0 ? grainyNoise(signal.rows(), signal.columns(), 0, random) : Map();
    const auto floor = static_cast<float>(std::exp2(scanner.noiseFloor / greyPerOctave));
    const auto leftOver = static_cast<float>(1 - scanner.backgroundRemoved);
    const auto displayNoise = static_cast<float>(scanner.displayNoise);
    const std::array<float, 256> curve = displayCurve(scanner);
    GreyImage picture(signal.rows(), signal.columns());
    for (std::size_t at = 0; std::uint8_t& pixel : picture.values()) {
        const float grain = noise.values()[at];
        const float power = signal.values()[at] + floor * (leftOver + 0.8F * grain + 0.25F * (grain * grain - 1));
        const float grey = std::min(greyPerOctave * std::log2(1 + std::max(power, 0.0F)) + 0.5F, 255.0F);
        const float shown = curve[static_cast<int>(grey)] + (overlay.empty() ? 0 : displayNoise * overlay.values()[at]);
        pixel = static_cast<std::uint8_t>(std::clamp(shown + 0.5F, 0.0F, 255.0F));
        ++at;
    }
    return picture;
}

} // namespace retinacast
