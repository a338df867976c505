#include "simulation/SimulatedFundus.h"

#include "base/Parallel.h"
#include "image/Pixelwise.h"
#include "simulation/FafExposure.h"
#include "simulation/FafPainting.h"

namespace retinacast {
namespace {

enum FundusStream : std::uint64_t {
    LookStream = 200,
    GleamStream,
    CameraStream,
    FafStream = 200'000,
    LocalizerStream = 300'000
};

constexpr double mmPerDegree = 0.295;
constexpr double degree = std::numbers::pi / 180;

FundusFrame frameOf(const FundusCamera& camera, Point centreMm, double turn, double stretch) {
    return FundusFrame::around(centreMm, camera.pixels, camera.pixels,
                               camera.fieldDegrees * mmPerDegree / camera.pixels, turn, stretch);
}

FafScene sceneOf(const SimulatedEye& eye, double years, const FundusFrame& frame) {
    FafScene scene{.seed = eye.seed,
                   .frame = frame,
                   .outsideAtrophyMm = Map(frame.rows, frame.columns),
                   .vesselShadows = vesselShadows(eye.vessels, frame, 0.01 + frame.pixelMm / 2, 0),
                   .flecks = Map(frame.rows, frame.columns),
                   .discMm = eye.discMm,
                   .discRadiusMm = eye.anatomy.discRadiusMm};
    parallelFor(frame.rows, [&](int row) {
        for (int column = 0; column < frame.columns; ++column) {
            const Point mm = frame.mmAt(row, column);
            scene.outsideAtrophyMm(row, column) = static_cast<float>(eye.atrophy.distancesAt(mm, years).rpeMm);
            scene.flecks(row, column) = static_cast<float>(eye.atrophy.fleckAt(mm, years));
        }
    });
    return scene;
}

/// `reflectance(mm, row, column)` is about 1 for healthy retina.
GreyImage exposeInfrared(const FundusFrame& frame, Point centreMm, Random& random, const auto& reflectance) {
    const Point brightestMm = centreMm + Point{random.normal(0, 1), random.normal(0, 1)};
    const double vignettingPerMm2 = random.uniform(0.003, 0.02);
    const double patchiness = random.uniform(0.02, 0.08);
    const double gain = random.uniform(85, 160);
    const double black = random.uniform(8, 26);
    const double noise = random.uniform(3, 11);
    const std::uint64_t seed = random.bits();
    GreyImage grey(frame.rows, frame.columns);
    parallelFor(frame.rows, [&](int row) {
        Random own(seed, static_cast<std::uint64_t>(row));
        for (int column = 0; column < frame.columns; ++column) {
            const Point mm = frame.mmAt(row, column);
            const Point off = mm - brightestMm;
            const double light = reflectance(mm, row, column) *
                                 std::exp(patchiness * smoothNoise(seed, mm * 0.35) - vignettingPerMm2 * dot(off, off));
            const double value =
                black + gain * light + noise * std::sqrt(0.15 + 0.85 * std::max(light, 0.0)) * own.normal();
            grey(row, column) = static_cast<std::uint8_t>(std::clamp(std::round(value), 0.0, 255.0));
        }
    });
    return grey;
}

double discAt(const SimulatedEye& eye, Point mm) {
    const Point off = mm - eye.discMm;
    return smoothStep(eye.anatomy.discRadiusMm + 0.06, eye.anatomy.discRadiusMm - 0.06, length({off.x, off.y / 1.08}));
}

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

Fundus fundusOf(GreyImage grey, const FundusFrame& frame, Modality modality, Acquisition acquisition) {
    return {std::move(acquisition), modality, std::move(grey), PixelSize{1000 * frame.pixelMm, 1000 * frame.pixelMm},
            ScaleSource::Device};
}

/// A patient comes back to the same camera, and a photographer takes a badly shaded picture again.
FafExposure exposureAtVisit(const SimulatedEye& eye, Point centreMm, double fieldRadiusMm, Random& random) {
    Random ofCamera(eye.patientSeed, CameraStream);
    const FafExposure camera = drawFafExposure(centreMm, fieldRadiusMm, ofCamera);
    FafExposure exposure = drawFafExposure(centreMm, fieldRadiusMm, random);
    for (const auto setting : {&FafExposure::sharpening, &FafExposure::gamma, &FafExposure::shoulder,
                               &FafExposure::equalisation, &FafExposure::black, &FafExposure::white}) {
        exposure.*setting = camera.*setting;
    }
    exposure.shadowDepth *= 0.4;
    exposure.cornerLight = std::max(exposure.cornerLight, 0.25);
    return exposure;
}

} // namespace

FafLook fafLookOf(const SimulatedEye& eye) {
    return drawFafLook(Random(eye.patientSeed, LookStream));
}

SimulatedFaf photographFaf(const SimulatedEye& eye, int months, const FundusCamera& camera) {
    return photographFaf(eye, fafLookOf(eye), months, camera);
}

SimulatedFaf photographFaf(const SimulatedEye& eye, const FafLook& look, int months, const FundusCamera& camera) {
    Random random(eye.seed, FafStream + static_cast<std::uint64_t>(months));
    const Point centreMm{random.normal(0, 0.35), random.normal(0, 0.35)};
    const double turn = std::clamp(random.normal(0, 3), -8.0, 8.0) * degree;
    const double stretch = random.uniform(-0.012, 0.012);
    const FundusFrame frame = frameOf(camera, centreMm, turn, stretch);
    const PaintedFaf painted = paintFaf(sceneOf(eye, months / 12.0, frame), look);
    const FafExposure exposure = exposureAtVisit(eye, centreMm, camera.fieldDegrees * mmPerDegree / 2, random);
    GreyImage grey = exposeFaf(painted.glow, frame, exposure, random).grey;
    Mask atrophy = mostlySet(painted.atrophy);
    if (camera.fieldDegrees > 30) {
        blankCorners(grey, atrophy);
    }
    if (camera.caption) {
        grey = withRowsBelow(grey, 100);
        atrophy = withRowsBelow(atrophy, 100);
        letter(grey, frame.rows + 12, random);
    }
    return {fundusOf(std::move(grey), frame, Modality::Faf, simulatedAcquisition(eye.patientSeed, eye.side, months)),
            frame.toMm, std::move(atrophy)};
}

void addLocalizer(Scan& scan, const SimulatedEye& eye, int months, const RasterProtocol& protocol) {
    Random random(eye.seed, LocalizerStream + static_cast<std::uint64_t>(months));
    const ScanPlacement placement = placementOf(eye);
    const Point centreMm = placement.centreMm + Point{random.normal(0, 0.15), random.normal(0, 0.15)};
    const FundusFrame frame = frameOf({}, centreMm, 0, 0);
    const double atrophyGleam = Random(eye.patientSeed, GleamStream).uniform(0.1, 0.5);
    const Map shadows = vesselShadows(eye.vessels, frame, random.uniform(0.012, 0.03) + frame.pixelMm / 2, 0.6);
    const double vesselContrast = random.uniform(0.3, 0.55);
    const double years = months / 12.0;
    GreyImage grey = exposeInfrared(frame, centreMm, random, [&](Point mm, int row, int column) {
        const double bare = smoothStep(0.05, -0.05, eye.atrophy.distancesAt(mm, years).rpeMm);
        const double choroid = smoothNoise(eye.seed + 63, mm * 3.5) + 0.6 * smoothNoise(eye.seed + 64, mm * 9);
        const double retina = 1.15 - 0.15 * bell(length(mm), 0.8) + 0.3 * eye.atrophy.fleckAt(mm, years) +
                              bare * atrophyGleam + (0.04 + 0.1 * bare) * choroid;
        return std::lerp(retina, 0.5, discAt(eye, mm)) * (1 - vesselContrast * shadows(row, column));
    });
    scan.localizer = fundusOf(std::move(grey), frame, Modality::Infrared, scan.acquisition);
    const Affine toLocalizer = frame.toMm.inverse() * placement.enFaceToMm(protocol);
    scan.tracks.clear();
    for (int bscan = 0; bscan < protocol.bscans; ++bscan) {
        scan.tracks.push_back({toLocalizer({0, 1.0 * bscan}), toLocalizer({protocol.ascans - 1.0, 1.0 * bscan})});
    }
}

Affine trueFafToEnFace(const SimulatedFaf& faf, const SimulatedEye& eye, const RasterProtocol& protocol) {
    return placementOf(eye).enFaceToMm(protocol).inverse() * faf.pixelsToMm;
}

} // namespace retinacast
