#pragma once

#include "base/Message.h"
#include "eye/Scan.h"

namespace retinacast {

/// Why a raster gets no areas of loss and no forecast, as a sentence: it shows no retina, is swollen or lifted by
/// fluid, or is mostly doubtful. Absent and ungradable B-scans do not count. Needs the scan's scale.
std::optional<Message> whyUnmeasurable(const Scan& scan, const Segmentation& segmentation);

} // namespace retinacast
