#pragma once

#include "registration/Registration.h"
#include "registration/Target.h"

// Files appear whole or not at all. Everything here throws InputError.
namespace retinacast {

/// The columns fixed_x, fixed_y, moving_x and moving_y of a CSV file. Each moving point must lie on `moving`.
std::vector<Landmark> readLandmarks(const std::filesystem::path& file, const Picture& moving);

void writeLandmarks(const std::filesystem::path& file, std::span<const Landmark> landmarks);

/// What registration.json says besides the fit.
struct RegistrationNotes {
    bool approved = false;
    bool estimated = false; ///< a scale is nominal
    bool simulated = false;
};

/// The text of registration.json for a registration to the target's picture. It is given in the target's frame.
std::string registrationJson(const Registration& registration, const Target& target, PixelSize movingSize,
                             RegistrationNotes notes);

/// The same for a transform that is known, as a simulated eye's is.
std::string trueTransformJson(const Affine& movingToFixed);

} // namespace retinacast
