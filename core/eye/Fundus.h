#pragma once

#include "eye/Eye.h"
#include "image/Geometry.h"
#include "image/Grid.h"

namespace retinacast {

/// Only blue autofluorescence is Faf.
enum class Modality { Unknown, Oct, Faf, Infrared, Other };

/// A picture of the fundus as seen facing the patient, superior up.
struct Fundus {
    Acquisition acquisition;
    Modality modality = Modality::Unknown;
    GreyImage grey;
    std::optional<PixelSize> pixelSize;
    ScaleSource scaleSource = ScaleSource::Unknown;
};

} // namespace retinacast
