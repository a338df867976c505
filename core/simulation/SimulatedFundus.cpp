#include "simulation/SimulatedFundus.h"

#include "eye/Parallel.h"

namespace retinacast {
namespace {

enum Stream : std::uint64_t { LookStream = 200, FafStream = 200'000, LocalizerStream = 300'000 };

constexpr double mmPerDegree = 0.295;
constexpr double degree = std::numbers::pi / 180;

/// One exposure: where the camera points, and how well it sees.
struct Shot {
    int pixels = 0;
    double pixelMm = 0;
    Affine toMm;
    Point brightestMm;
    double vignettingPerMm2 = 0;
    double patchiness = 0;
    double blurMm = 0;
    double gain = 0;  ///< the grey of healthy retina above black
    double black = 0; ///< the grey of no light
    double noise = 0; ///< in grey levels, on healthy retina
    std::uint64_t seed = 0;
};

Shot drawShot(const FundusCamera& camera, Point centreMm, double turn, double stretch, Random& random) {
    const double pixelMm = camera.fieldDegrees * mmPerDegree / camera.pixels;
    const double middle = (camera.pixels - 1) / 2.0;
    const Affine turned{std::cos(turn), -std::sin(turn), centreMm.x, std::sin(turn), std::cos(turn), centreMm.y};
    const Affine scaled{pixelMm * (1 + stretch), 0, 0, 0, pixelMm / (1 + stretch), 0};
    return {.pixels = camera.pixels,
            .pixelMm = pixelMm,
            .toMm = turned * scaled * Affine{1, 0, -middle, 0, 1, -middle},
            .brightestMm = centreMm + Point{random.normal(0, 1), random.normal(0, 1)},
            .vignettingPerMm2 = random.uniform(3, 18) / std::pow(camera.fieldDegrees, 2),
            .patchiness = random.uniform(0.02, 0.08),
            .blurMm = random.uniform(0.012, 0.03) + pixelMm / 2,
            .gain = random.uniform(85, 160),
            .black = random.uniform(8, 26),
            .noise = random.uniform(3, 11),
            .seed = random.bits()};
}

/// The share of light that the vessels take, with `reflex` of it given back along the middle of the wide ones.
Map vesselShadows(const SimulatedEye& eye, const Shot& shot, double reflex) {
    Map shadows(shot.pixels, shot.pixels);
    const Affine toPixels = shot.toMm.inverse();
    for (const VesselSegment& vessel : eye.vessels) {
        const Point middle = toPixels((vessel.fromMm + vessel.toMm) * 0.5);
        const double reach =
            (length(vessel.toMm - vessel.fromMm) / 2 + vessel.radiusMm + shot.blurMm) / shot.pixelMm + 2;
        const auto pixel = [&](double place) { return std::clamp(static_cast<int>(place), 0, shot.pixels); };
        const double depth = (vessel.vein ? 1 : 0.85) * smoothStep(-0.005, 0.055, vessel.radiusMm);
        const double gleam = reflex * smoothStep(0.025, 0.05, vessel.radiusMm);
        for (int row = pixel(middle.y - reach); row < pixel(middle.y + reach); ++row) {
            for (int column = pixel(middle.x - reach); column < pixel(middle.x + reach); ++column) {
                const double mm = vessel.distanceMm(shot.toMm({1.0 * column, 1.0 * row}));
                const double shadow = depth *
                                      smoothStep(vessel.radiusMm + shot.blurMm, vessel.radiusMm - shot.blurMm, mm) *
                                      (1 - gleam * bell(mm, 0.3 * vessel.radiusMm));
                shadows(row, column) = std::max(shadows(row, column), static_cast<float>(shadow));
            }
        }
    }
    return shadows;
}

/// `brightness(mm, row, column)` is 1 for healthy retina.
GreyImage expose(const Shot& shot, const auto& brightness) {
    GreyImage grey(shot.pixels, shot.pixels);
    parallelFor(shot.pixels, [&](int row) {
        Random random(shot.seed, static_cast<std::uint64_t>(row));
        for (int column = 0; column < shot.pixels; ++column) {
            const Point mm = shot.toMm({1.0 * column, 1.0 * row});
            const Point off = mm - shot.brightestMm;
            const double light =
                brightness(mm, row, column) * std::exp(shot.patchiness * smoothNoise(shot.seed, mm * 0.35) -
                                                       shot.vignettingPerMm2 * (off.x * off.x + off.y * off.y));
            const double noise = shot.noise * std::sqrt(0.15 + 0.85 * std::max(light, 0.0)) * random.normal();
            grey(row, column) =
                static_cast<std::uint8_t>(std::clamp(std::round(shot.black + shot.gain * light + noise), 0.0, 255.0));
        }
    });
    return grey;
}

double discAt(const SimulatedEye& eye, Point mm) {
    const Point off = mm - eye.discMm;
    return smoothStep(eye.anatomy.discRadiusMm + 0.06, eye.anatomy.discRadiusMm - 0.06, length({off.x, off.y / 1.08}));
}

/// How a patient's retina looks at every visit.
struct Look {
    double pigmentDepth, pigmentMm;
    double mottling;
    double fleckGlow;
    double rimGlow;       ///< of the ring of EZ loss; negative where it is dim instead, like QDAF
    double atrophyGlow;   ///< what is left of the autofluorescence under a lost RPE
    double infraredGleam; ///< how much brighter atrophy is in infrared

    explicit Look(Random random)
        : pigmentDepth(random.uniform(0.35, 0.75)), pigmentMm(random.uniform(0.3, 0.5)),
          mottling(random.uniform(0.02, 0.05) + random.sometimes(0.6, 0.02, 0.09)), fleckGlow(random.uniform(0.4, 1)),
          rimGlow(random.chance(0.5) ? random.uniform(0, 0.3) : -random.uniform(0.2, 0.7)),
          atrophyGlow(random.uniform(0.01, 0.07)), infraredGleam(random.uniform(0.1, 0.5)) {}
};

void blankCorners(GreyImage& grey, Mask& atrophy) {
    const double middle = (grey.columns() - 1) / 2.0;
    for (int row = 0; row < grey.rows(); ++row) {
        for (int column = 0; column < grey.columns(); ++column) {
            if (length({column - middle, row - middle}) > middle) {
                grey(row, column) = atrophy(row, column) = 0;
            }
        }
    }
}

template <class T>
Grid<T> withRowsBelow(const Grid<T>& grid, int rows) {
    Grid<T> taller(grid.rows() + rows, grid.columns());
    std::ranges::copy(grid.values(), taller.values().begin());
    return taller;
}

/// Random dots in the cells of a line of type.
void letter(GreyImage& grey, int top, Random& random) {
    constexpr int dot = 2;
    for (int row = 0; row < 7 * dot; ++row) {
        Random line(random.bits());
        for (int column = 8; column < grey.columns() * 2 / 3; ++column) {
            grey(top + row, column) = column / dot % 6 < 5 && line.chance(0.45) ? 255 : 0;
        }
    }
}

Fundus fundusOf(GreyImage grey, const Shot& shot, Modality modality, Acquisition acquisition) {
    return {std::move(acquisition), modality, std::move(grey), PixelSize{1000 * shot.pixelMm, 1000 * shot.pixelMm},
            ScaleSource::Device};
}

} // namespace

SimulatedFaf photographFaf(const SimulatedEye& eye, int months, const FundusCamera& camera) {
    Random random(eye.seed, FafStream + static_cast<std::uint64_t>(months));
    const Point centreMm{random.normal(0, 0.35), random.normal(0, 0.35)};
    const double turn = std::clamp(random.normal(0, 3), -8.0, 8.0) * degree;
    const double stretch = random.uniform(-0.012, 0.012);
    const Shot shot = drawShot(camera, centreMm, turn, stretch, random);
    const Look look(Random(eye.patientSeed, LookStream));
    const Map shadows = vesselShadows(eye, shot, 0);
    const double years = months / 12.0;

    Mask atrophy(shot.pixels, shot.pixels);
    GreyImage grey = expose(shot, [&](Point mm, int row, int column) {
        const LossDistances loss = eye.atrophy.distancesAt(mm, years);
        atrophy(row, column) = loss.rpeMm < 0 ? 1 : 0;
        const double grain = smoothNoise(eye.seed + 60, mm * 6) + 0.7 * smoothNoise(eye.seed + 61, mm * 15);
        const double fleckSign = smoothNoise(eye.seed + 62, mm * 2) > 0.8 ? -0.9 : 1; // old flecks are dark
        double glow = (1 - look.pigmentDepth * bell(length(mm), look.pigmentMm)) * std::exp(look.mottling * grain);
        glow *= 1 + fleckSign * look.fleckGlow * eye.atrophy.fleckAt(mm, years);
        glow *= 1 + look.rimGlow * smoothStep(0.08, -0.08, loss.ezMm);
        glow =
            std::lerp(glow, look.atrophyGlow * (1 + 0.25 * grain), smoothStep(shot.blurMm, -shot.blurMm, loss.rpeMm));
        return std::lerp(glow, 0.03, discAt(eye, mm)) * (1 - 0.9 * shadows(row, column));
    });
    if (camera.fieldDegrees > 30) {
        blankCorners(grey, atrophy);
    }
    if (camera.caption) {
        grey = withRowsBelow(grey, 100);
        atrophy = withRowsBelow(atrophy, 100);
        letter(grey, shot.pixels + 12, random);
    }
    return {fundusOf(std::move(grey), shot, Modality::Faf, simulatedAcquisition(eye.patientSeed, eye.side, months)),
            shot.toMm, std::move(atrophy)};
}

void addLocalizer(Scan& scan, const SimulatedEye& eye, int months, const RasterProtocol& protocol) {
    Random random(eye.seed, LocalizerStream + static_cast<std::uint64_t>(months));
    const ScanPlacement placement = placementOf(eye);
    const Point centreMm = placement.centreMm + Point{random.normal(0, 0.15), random.normal(0, 0.15)};
    const Shot shot = drawShot({}, centreMm, 0, 0, random);
    const Look look(Random(eye.patientSeed, LookStream));
    const Map shadows = vesselShadows(eye, shot, 0.6);
    const double vesselContrast = random.uniform(0.3, 0.55);
    const double years = months / 12.0;
    GreyImage grey = expose(shot, [&](Point mm, int row, int column) {
        const double bare = smoothStep(0.05, -0.05, eye.atrophy.distancesAt(mm, years).rpeMm);
        const double choroid = smoothNoise(eye.seed + 63, mm * 3.5) + 0.6 * smoothNoise(eye.seed + 64, mm * 9);
        const double retina = 1.15 - 0.15 * bell(length(mm), 0.8) + 0.3 * eye.atrophy.fleckAt(mm, years) +
                              bare * look.infraredGleam + (0.04 + 0.1 * bare) * choroid;
        return std::lerp(retina, 0.5, discAt(eye, mm)) * (1 - vesselContrast * shadows(row, column));
    });
    scan.localizer = fundusOf(std::move(grey), shot, Modality::Infrared, scan.acquisition);
    const Affine toLocalizer = shot.toMm.inverse() * placement.enFaceToMm(protocol);
    scan.tracks.clear();
    for (int bscan = 0; bscan < protocol.bscans; ++bscan) {
        scan.tracks.push_back({toLocalizer({0, 1.0 * bscan}), toLocalizer({protocol.ascans - 1.0, 1.0 * bscan})});
    }
}

Affine trueFafToEnFace(const SimulatedFaf& faf, const SimulatedEye& eye, const RasterProtocol& protocol) {
    return placementOf(eye).enFaceToMm(protocol).inverse() * faf.pixelsToMm;
}

} // namespace retinacast
