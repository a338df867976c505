#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// The localizer saw the eye through the same optics, so its scale changes with the scan's.
void setSpacing(Scan& scan, const ScanSpacing& given, ScaleSource source);

} // namespace retinacast
