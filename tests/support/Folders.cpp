#include "support/Folders.h"

#include <cstdlib>
#include <random>

namespace retinacast::test {

ScratchFolder::ScratchFolder()
    : m_path(std::filesystem::temp_directory_path() / ("retinacast-test-" + std::to_string(std::random_device()()))) {
    std::filesystem::create_directories(m_path);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::optional<std::filesystem::path> samplesFolder() {
    const char* folder = std::getenv("RETINACAST_SAMPLES");
    return folder != nullptr && *folder != '\0' ? std::optional<std::filesystem::path>(folder) : std::nullopt;
}

std::filesystem::path bundledModels() {
    return RETINACAST_MODELS;
}

} // namespace retinacast::test
