#pragma once

#include "eye/Scan.h"

namespace retinacast::formats {

struct LossyCompression {
    std::string method; ///< in DICOM's terms
    double ratio = 1;   ///< roughly
};

/// Whether the files that a scan was read from held its B-scans compressed with loss.
std::optional<LossyCompression> lossyCompressionOf(const Scan& scan, std::span<const std::filesystem::path> files);

} // namespace retinacast::formats
