#pragma once

#include "eye/Scan.h"

// A person's corrections as layers.nrrd. Both throw InputError.
namespace retinacast {

/// Ungradable B-scans are written as missing.
void saveLines(const std::filesystem::path& file, const Segmentation& segmentation, const Scan& scan);

/// Refuses lines that were saved for another scan. A B-scan without any line is ungradable.
Segmentation loadLines(const std::filesystem::path& file, const Scan& scan);

} // namespace retinacast
