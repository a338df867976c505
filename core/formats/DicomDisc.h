#pragma once

#include "formats/Readers.h"

namespace retinacast::formats {

/// Whether these are the first bytes of a DICOM file, with its preamble or without.
bool isDicom(std::string_view start);

/// The file itself, or those that it lists if it is a DICOMDIR.
Files filesMeantBy(const std::filesystem::path& file, FileWarnings& warnings);

} // namespace retinacast::formats
