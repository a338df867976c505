#pragma once

#include "pacs/Server.h"

namespace retinacast {

/// Sends an uncompressed DICOM file in UTF-8, unless the server has the object with its UID. Returns whether it was
/// sent.
bool storeUnlessThere(const PacsServer& server, const std::filesystem::path& file, const Progress& progress = {});

} // namespace retinacast
