#pragma once

#include "eye/Scan.h"

namespace retinacast {

enum class OrderEvidence { None, AsHeld, Reversed };

/// Seeks the shadows of a raster's vessels on its localizer, with the B-scans in either order. That needs no lines and
/// no scale of the picture, but the scan's spacing, and B-scans that run along the picture's rows. None unless one
/// order fits far better than the other and than chance.
OrderEvidence orderShownBy(const Scan& scan, const Fundus& picture);

/// With the device's lines. The tracks stay, since they are in the fundus view already.
void reverseBScans(Scan& scan);

} // namespace retinacast
