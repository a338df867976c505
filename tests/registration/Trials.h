#pragma once

#include "registration/Registration.h"
#include "simulation/SimulatedFundus.h"

// What the tests and the evaluation of docs/validation.md both measure.
namespace retinacast::test {

/// One simulated eye. An error is the mean over the scanned area, and absent when the registration failed.
struct Trial {
    FundusCamera camera;
    std::optional<double> localizerErrorUm;
    std::optional<double> mapErrorUm;
    bool strangerAccepted = false; ///< another patient's FAF registered to the localizer or to the map
};

/// Half of the FAF pictures are from 12 or 24 months later, and each states a pixel size that is up to 8 % off.
/// The map is taken between the simulator's true lines.
Trial runTrial(std::uint64_t seed, const RasterProtocol& protocol = {});

/// Turns a picture by up to 8°, scales each axis by up to 5 % and shifts it by 1 mm; changes its contrast and lighting;
/// adds a dark lesion and noise. Returns the mean error of registering that back, or nothing when it failed.
std::optional<double> warpTrialErrorUm(const Fundus& fundus, std::uint64_t seed);

/// The mean distance between two transforms over a grid of fixed pixels.
double meanErrorUm(const Affine& movingToFixed, const Affine& truth, int rows, int columns, PixelSize fixedSize);

} // namespace retinacast::test
