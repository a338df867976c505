#pragma once

#include "image/Grid.h"

namespace retinacast {

/// Missing in caption strips, and in black or white margins.
Map withoutMargins(const GreyImage& grey);

/// For showing, not for measuring: black there, and with lettering in a margin of any other even grey painted over.
GreyImage withoutLettering(const GreyImage& grey);

} // namespace retinacast
