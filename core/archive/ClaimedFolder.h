#pragma once

#include <filesystem>
#include <memory>
#include <vector>

class QLockFile;

namespace retinacast {

/// A new folder that only its owner can enter, for files in the making. It goes with this object, and a lock beside it
/// tells other programs whether it is still in use or was left by a kill.
class ClaimedFolder {
public:
    /// Its name begins with `prefix`. Throws InputError.
    ClaimedFolder(const std::filesystem::path& parent, const std::string& prefix);
    ~ClaimedFolder();
    ClaimedFolder(const ClaimedFolder&) = delete;
    ClaimedFolder& operator=(const ClaimedFolder&) = delete;

    const std::filesystem::path& path() const { return m_path; }

    static std::vector<std::filesystem::path> abandonedIn(const std::filesystem::path& parent,
                                                          const std::string& prefix);

private:
    std::filesystem::path m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace retinacast
