#pragma once

#include <filesystem>

namespace retinacast {

/// Throws InputError if the folder itself holds an identified report, table or patient's folder, which would link the
/// codes of de-identified files to names. An absent folder holds none.
void requireNothingIdentifiedIn(const std::filesystem::path& folder);

/// Lets only its owner read a file, or a folder and all in it. Does nothing where the file system has no such rights.
void restrictToOwner(const std::filesystem::path& path);

} // namespace retinacast
