#pragma once

#include "formats/Readers.h"

namespace retinacast::formats {

/// Whether these are the first bytes of a DICOM file, with its preamble or without.
bool isDicom(std::string_view start);

/// A DICOMDIR alone stands for the files that it lists. Among a folder's files, it marks the pictures and unknown
/// files beside and below it as a disc's previews and viewer, which are left out.
Files withDiscsResolved(Files files, FileWarnings& warnings);

} // namespace retinacast::formats
