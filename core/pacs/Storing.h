#pragma once

#include "pacs/Server.h"

namespace retinacast {

/// Sends an uncompressed DICOM file in UTF-8, whose UIDs begin with 2.25 and follow from its content, unless it is the
/// newest of its modality that we sent into its study. It is given the next number among those, as its instance
/// number and at the end of its UIDs. Returns whether it was sent.
bool storeUnlessNewest(const PacsServer& server, const std::filesystem::path& file, const Progress& progress = {});

} // namespace retinacast
