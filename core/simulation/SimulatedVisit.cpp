#include "simulation/SimulatedVisit.h"

#include "base/Parallel.h"
#include "simulation/SimulatedBScan.h"

#include <format>

namespace retinacast {
namespace {

enum Stream : std::uint64_t { PlacementStream = 100, VisitStream = 1000, GradingStream = 100'000 };

/// How the eye sits in front of the scanner at one visit.
struct Pose {
    double depthUm;
    Point slopeUmPerMm;
    double curvatureUmPerMm2;
    double bounceUm;      ///< axial eye movement between B-scans
    double wobbleUmPerMm; ///< the tilt that changes with it
    double flicker;       ///< the jump in brightness between B-scans
};

Pose drawPose(const RasterProtocol& protocol, Random& random) {
    return {.depthUm = protocol.rows * protocol.axialUm * random.uniform(0.45, 0.6),
            .slopeUmPerMm = {random.normal(0, 30), random.normal(0, 15)},
            .curvatureUmPerMm2 = random.uniform(0, 16),
            .bounceUm = random.logUniform(2, 30),
            .wobbleUmPerMm = random.logUniform(0.5, 6),
            .flicker = random.uniform(1, 8)};
}

LabelledBScan scanRow(const SimulatedEye& eye, double years, const RasterProtocol& protocol, int bscan,
                      const Pose& pose, const ScannerSettings& scanner, Random random) {
    const ScanPlacement placement = placementOf(eye);
    const Affine toMm = placement.enFaceToMm(protocol);
    std::vector<Point> track(protocol.ascans);
    for (int ascan = 0; Point& mm : track) {
        mm = toMm({static_cast<double>(ascan++), static_cast<double>(bscan)});
    }
    Section section = cutSection(eye, track, years);
    section.rows = protocol.rows;
    section.axialUm = protocol.axialUm;
    section.lateralUm = placement.spacing(protocol).lateralUm;
    const double depthUm = pose.depthUm + random.normal(0, pose.bounceUm);
    const double slope = pose.slopeUmPerMm.x + random.normal(0, pose.wobbleUmPerMm);
    const double flicker = random.normal(0, pose.flicker);
    std::vector<double> light;
    for (const Point mm : track) {
        const double squaredMm2 = mm.x * mm.x + mm.y * mm.y;
        section.bruchDepthUm.push_back(depthUm + slope * mm.x + pose.slopeUmPerMm.y * mm.y -
                                       pose.curvatureUmPerMm2 * squaredMm2);
        light.push_back(flicker + 4 * smoothNoise(eye.seed + 50, mm * 0.4) - 0.7 * squaredMm2);
    }
    return imageSection(eye, section, light, scanner, random);
}

/// Where `isLost(mm)` holds, over the scanned area.
template <class Test>
Mask maskOfScannedArea(const SimulatedEye& eye, const RasterProtocol& protocol, int rows, int columns, Test isLost) {
    const Affine toMm = placementOf(eye).enFaceToMm(protocol);
    Mask mask(rows, columns);
    parallelFor(rows, [&](int row) {
        for (int column = 0; column < columns; ++column) {
            const Point enFace{(column + 0.5) * protocol.ascans / columns - 0.5,
                               (row + 0.5) * protocol.bscans / rows - 0.5};
            mask(row, column) = isLost(toMm(enFace)) ? 1 : 0;
        }
    });
    return mask;
}

} // namespace

ScanSpacing ScanPlacement::spacing(const RasterProtocol& protocol) const {
    return {protocol.axialUm, 1000 * widthMm / protocol.ascans, 1000 * widthMm / std::max(protocol.bscans - 1, 1)};
}

Affine ScanPlacement::enFaceToMm(const RasterProtocol& protocol) const {
    const double alongMm = spacing(protocol).lateralUm / 1000;
    const double acrossMm = spacing(protocol).betweenUm / 1000;
    return {alongMm, 0,        centreMm.x - alongMm * (protocol.ascans - 1) / 2,
            0,       acrossMm, centreMm.y - acrossMm * (protocol.bscans - 1) / 2};
}

ScanPlacement placementOf(const SimulatedEye& eye) {
    Random random(eye.seed, PlacementStream);
    const double fixationMm = random.chance(0.25) ? 0.5 : 0.15; // without a fovea, patients look to one side
    return {{random.normal(0, fixationMm), random.normal(0, fixationMm)}, random.uniform(5.5, 6.2)};
}

Acquisition simulatedAcquisition(std::uint64_t patientSeed, Eye side, int months) {
    using namespace std::chrono;
    Random random(patientSeed, VisitStream);
    const year_month_day born{year(random.integer(1965, 2008)), month(random.integer(1, 12)),
                              day(random.integer(1, 28))};
    const year_month_day first{2022y, month(random.integer(1, 12)), day(random.integer(1, 28))};
    return {.patient = {std::format("SIM-{}-{}", patientSeed & 0xFFFF'FFFFU, (patientSeed >> 32U) + 1), "", born},
            .eye = side,
            .acquired = Timestamp{first + std::chrono::months(months), 10h, 0min},
            .simulated = true};
}

SimulatedVisit scanEye(const SimulatedEye& eye, int months, const RasterProtocol& protocol, const Progress& progress) {
    Random random(eye.seed, VisitStream + months);
    const Pose pose = drawPose(protocol, random);
    const ScannerSettings scanner = drawClinicScanner(random);
    const std::uint64_t rowSeed = random.bits();

    SimulatedVisit visit;
    Scan& scan = visit.scan;
    scan.acquisition = simulatedAcquisition(eye.patientSeed, eye.side, months);
    scan.bscans.resize(protocol.bscans);
    scan.spacing = placementOf(eye).spacing(protocol);
    scan.scaleSource = ScaleSource::Device;
    Segmentation& truth = visit.truth;
    truth.layers = truth.confidence = uniformLayers(protocol.bscans, protocol.ascans);
    truth.ezPresence = truth.rpePresence = Map(protocol.bscans, protocol.ascans);
    truth.ungradable.assign(protocol.bscans, false);
    truth.fovea = placementOf(eye).enFaceToMm(protocol).inverse()({});
    const auto scanOne = [&](int bscan) {
        LabelledBScan row = scanRow(eye, months / 12.0, protocol, bscan, pose, scanner, Random(rowSeed, bscan));
        scan.bscans[bscan] = std::move(row.bscan);
        for (const Boundary boundary : allBoundaries) {
            std::ranges::copy(row.depthRows[boundary], truth.layers[boundary].row(bscan).begin());
            std::ranges::transform(row.depthRows[boundary], truth.confidence[boundary].row(bscan).begin(),
                                   [](float depth) { return std::isnan(depth) ? 0.0F : 1.0F; });
        }
        std::ranges::copy(row.ezPresent, truth.ezPresence.row(bscan).begin());
        std::ranges::copy(row.rpePresent, truth.rpePresence.row(bscan).begin());
    };
    parallelFor(protocol.bscans, scanOne, progress);
    return visit;
}

Mask trueAtrophy(const SimulatedEye& eye, int months, const RasterProtocol& protocol, int rows, int columns) {
    return maskOfScannedArea(eye, protocol, rows, columns,
                             [&](Point mm) { return eye.atrophy.distancesAt(mm, months / 12.0).rpeMm < 0; });
}

Mask gradedAtrophy(const SimulatedEye& eye, int months, const RasterProtocol& protocol, int rows, int columns) {
    Random random(eye.seed, GradingStream + months);
    const Point direction = unitVector(random.angle());
    const Point registrationErrorMm = direction * random.uniform(0.03, 0.07);
    const double generosityMm = random.normal(0, 0.015);
    const std::uint64_t hand = random.bits();
    return maskOfScannedArea(eye, protocol, rows, columns, [&](Point mm) {
        const double outsideMm = eye.atrophy.distancesAt(mm + registrationErrorMm, months / 12.0).rpeMm;
        return outsideMm < generosityMm + 0.02 * smoothNoise(hand, mm * 3);
    });
}

} // namespace retinacast
