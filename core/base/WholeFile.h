#pragma once

#include <filesystem>
#include <functional>

namespace retinacast {

/// Makes `file` appear whole or not at all, even after a power cut, and for its owner alone. `write` fills a temporary
/// file beside it, with the same extension, which then takes its place. Throws InputError when the place cannot be
/// written.
void writeWhole(const std::filesystem::path& file, const std::function<void(const std::filesystem::path&)>& write);

/// The same for code that writes to a stream.
void streamWhole(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

/// Makes the folder and those above it, unless they exist. Throws InputError.
void makeFolder(const std::filesystem::path& folder);

/// Makes a folder's list of files survive a power cut, where the file system can.
void syncFolder(const std::filesystem::path& folder);

} // namespace retinacast
