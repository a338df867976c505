#pragma once

#include "base/Progress.h"
#include "eye/Scan.h"
#include "simulation/SimulatedEye.h"

namespace retinacast {

/// A raster over the macula. The default is the usual Spectralis volume.
struct RasterProtocol {
    int bscans = 49;
    int rows = 496;
    int ascans = 512;
    double axialUm = 3.87167;
};

/// Where an eye's scans lie. Follow-up scans repeat the first one's place, as the scanner's tracking makes them.
struct ScanPlacement {
    Point centreMm; ///< from the fovea
    double widthMm = 0;

    ScanSpacing spacing(const RasterProtocol& protocol) const;
    Affine enFaceToMm(const RasterProtocol& protocol) const; ///< from (A-scan, B-scan)
};

ScanPlacement placementOf(const SimulatedEye& eye);

struct SimulatedVisit {
    Scan scan;
    Segmentation truth; ///< lines are missing where the scan does not show them
};

/// A made-up patient's identity, and the date of the visit this many months after the first.
Acquisition simulatedAcquisition(std::uint64_t patientSeed, Eye side, int months);

/// Scans the eye this many months after its first visit. Quality, tilt and eye movement differ from visit to visit.
SimulatedVisit scanEye(const SimulatedEye& eye, int months, const RasterProtocol& protocol = {},
                       const Progress& progress = {});

/// The true RPE loss over the scanned area, on a grid of any size.
Mask trueAtrophy(const SimulatedEye& eye, int months, const RasterProtocol& protocol, int rows, int columns);

/// The same as a grader would outline it on a registered FAF picture: with a wandering edge and a registration error.
Mask gradedAtrophy(const SimulatedEye& eye, int months, const RasterProtocol& protocol, int rows, int columns);

/// The seed of a cohort's patient, counted from 0. No two cohorts share one.
constexpr std::uint64_t patientSeedOf(std::uint32_t cohortSeed, int patient) {
    return static_cast<std::uint64_t>(patient) << 32U | cohortSeed;
}

/// The patient whom "Open example" shows: a lesion with satellites and flecks.
inline constexpr std::uint64_t examplePatientSeed = patientSeedOf(16, 0);

} // namespace retinacast
