#pragma once

#include <filesystem>
#include <functional>

namespace retinacast {

/// Makes `file` appear whole or not at all. `write` fills a temporary file beside it, with the same extension, which
/// then takes its place. Throws InputError when the place cannot be written.
void writeWhole(const std::filesystem::path& file, const std::function<void(const std::filesystem::path&)>& write);

/// The same for code that writes to a stream.
void streamWhole(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write);

} // namespace retinacast
