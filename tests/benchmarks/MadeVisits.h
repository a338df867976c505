#pragma once

#include "archive/Archive.h"
#include "simulation/SimulatedFundus.h"

namespace retinacast::test {

inline constexpr RasterProtocol usualRaster{.ascans = 1024};
inline constexpr RasterProtocol coarseRaster{.bscans = 19, .ascans = 256};

/// A simulated scan with its localizer.
SimulatedVisit visitOf(const SimulatedEye& eye, int months, const RasterProtocol& protocol);

/// Imports a scan and a FAF for each of these months. Returns the patient.
PatientKey addVisits(const Archive& archive, const SimulatedEye& eye, const std::vector<int>& months,
                     const RasterProtocol& protocol);

/// Both eyes of a patient who was not used for tuning, at three visits each.
PatientKey addSixVisits(const Archive& archive);

} // namespace retinacast::test
