#pragma once

#include <filesystem>

namespace retinacast {

/// Throws InputError if the folder itself holds an identified report, table or patient's folder, which would link the
/// codes of de-identified files to names. An absent folder holds none.
void requireNothingIdentifiedIn(const std::filesystem::path& folder);

} // namespace retinacast
