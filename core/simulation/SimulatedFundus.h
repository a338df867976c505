#pragma once

#include "simulation/FafLook.h"
#include "simulation/SimulatedVisit.h"

namespace retinacast {

struct FundusCamera {
    int pixels = 768;
    int fieldDegrees = 30; ///< a field over 30° is round
    bool caption = false;  ///< a strip with lettering below the picture, as in an export
};

struct SimulatedFaf {
    Fundus fundus;
    Affine pixelsToMm; ///< the true place of each pixel, from the fovea
    Mask atrophy;      ///< the true RPE loss
};

/// The same for both of a patient's eyes, from the range that the FAF network learns from.
FafLook fafLookOf(const SimulatedEye& eye);

/// The eye's FAF this many months after its first visit. Pose, lighting, focus and noise differ from visit to visit.
SimulatedFaf photographFaf(const SimulatedEye& eye, int months, const FundusCamera& camera = {});
SimulatedFaf photographFaf(const SimulatedEye& eye, const FafLook& look, int months, const FundusCamera& camera = {});

/// Gives a scan from scanEye its infrared localizer and the place of each B-scan on it.
void addLocalizer(Scan& scan, const SimulatedEye& eye, int months, const RasterProtocol& protocol = {});

/// The true transform from the FAF's pixels to the scan's (A-scan, B-scan).
Affine trueFafToEnFace(const SimulatedFaf& faf, const SimulatedEye& eye, const RasterProtocol& protocol = {});

} // namespace retinacast
