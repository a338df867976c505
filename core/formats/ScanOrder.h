#pragma once

#include "eye/Scan.h"

namespace retinacast {

enum class OrderEvidence { None, AsHeld, Reversed };

/// Seeks the shadows of a raster's vessels on a fundus picture of the same eye, with its B-scans in either order.
/// None unless one order fits far better than the other and than chance. The scan needs a spacing, and the picture
/// none.
OrderEvidence orderShownBy(const Scan& scan, const Fundus& picture);

/// Turns the scan over if the picture shows that it must be, and clears `orderAssumed` if it shows either order.
void settleOrderBy(Scan& scan, const Fundus& picture);

/// With the device's lines. The tracks stay, since they are in the fundus view already.
void reverseBScans(Scan& scan);

} // namespace retinacast
