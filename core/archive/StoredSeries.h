#pragma once

#include "eye/Scan.h"

namespace retinacast::storage {

// What the file of a series holds. Archive::scan and Archive::picture read it back.
std::string contentOf(const Scan& scan);
std::string contentOf(const Fundus& picture);
Scan scanIn(std::string_view content); ///< with no more than that

} // namespace retinacast::storage
