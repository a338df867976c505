#pragma once

#include "base/Progress.h"
#include "registration/Landmarks.h"
#include "registration/Vessels.h"

namespace retinacast {

/// How a moving picture lies on a fixed one.
struct Registration {
    enum class Source { Automatic, Landmarks };

    Source source = Source::Automatic;
    std::optional<Affine> movingToFixed; ///< in pixels; there is none when the registration failed
    std::optional<Message> failure;      ///< why there is none
    std::vector<Landmark> landmarks;
    std::vector<double> residualsUm; ///< per landmark; empty when the registration failed

    bool ok() const { return movingToFixed.has_value(); }
    std::optional<double> rmsUm() const { return ok() ? std::optional(rootMeanSquare(residualsUm)) : std::nullopt; }
};

/// Registers by the vessels, and proposes 6 to 12 landmarks, each matched on its own, for a person to check.
/// The two scales must be right to within a fifth. Fails whenever it is not sure.
Registration registerVessels(const Vessels& fixed, const Vessels& moving, const Progress& progress = {});
Registration registerPictures(const Picture& fixed, const Picture& moving, const Progress& progress = {});

/// The fit of a person's landmarks. Fails, and keeps them, when they have a FitProblem.
Registration registerByLandmarks(std::vector<Landmark> landmarks, PixelSize fixedSize, PixelSize movingSize);

Registration failedRegistration(Message reason);

/// What a user must be told: why it failed, or which landmark the others contradict.
std::optional<Message> caveatOf(const Registration& registration, PixelSize fixedSize, PixelSize movingSize);

/// The same with the fixed side in other pixels.
std::vector<Landmark> withFixedFrame(std::vector<Landmark> landmarks, const Affine& oldToNew);
Registration withFixedFrame(Registration registration, const Affine& oldToNew);

} // namespace retinacast
