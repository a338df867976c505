#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// The lines and the fovea of a layers.nrrd, taken at their word. A B-scan that the scan has, but that has no line at
/// all, is ungradable. Throws InputError, naming the file, when the lines cross or were saved for another scan.
Segmentation readSegmentation(const std::filesystem::path& file, const Scan& scan);

} // namespace retinacast
