#pragma once

#include <filesystem>
#include <optional>

namespace retinacast::test {

/// A new, empty folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return m_path / name; }

private:
    std::filesystem::path m_path;
};

/// The folder of real sample files named by RETINACAST_SAMPLES. Tests that need it skip themselves without it.
std::optional<std::filesystem::path> samplesFolder();

/// resources/models of this checkout.
std::filesystem::path bundledModels();

} // namespace retinacast::test
