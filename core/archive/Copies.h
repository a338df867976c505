#pragma once

#include "archive/Archive.h"

namespace retinacast {

/// Archive::backup of an archive that is not open. One of an older format keeps it, and so does its copy in a folder,
/// so that the version which made it still opens both.
std::vector<Message> backUpArchive(const std::filesystem::path& folder, const std::filesystem::path& to,
                                   const Progress& progress = {});

} // namespace retinacast
