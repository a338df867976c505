#pragma once

#include "eye/Fundus.h"

namespace retinacast {

/// The eye that a FAF or infrared picture of the macula shows: the right one if its vessels spring from a disc on the
/// right. Unknown when the disc is near the middle or the vessels do not tell. It needs no scale. This is a proposal
/// for a person to confirm, since a mirrored picture, or one of the nasal retina, gives the other eye.
Eye eyeFromDiscSide(const GreyImage& fundus);

struct Vessels;

/// The same from vessels that were traced at a known scale. A raster's map or a narrow field does not tell.
Eye eyeFromDiscSide(const Vessels& vessels);

} // namespace retinacast
