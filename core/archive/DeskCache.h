#pragma once

#include <filesystem>
#include <string>

namespace retinacast::storage {

/// Where this account keeps copies of a server's files. Readers check them against their hashes, and anyone may remove
/// them.
///
/// They lie in a folder named for the number of patients that the archive has deleted. So a desk forgets a deleted
/// patient without having to know which files were theirs.
class DeskCache {
public:
    static std::filesystem::path usualFolder();

    /// The limit is for all archives in `folder` together.
    DeskCache(std::filesystem::path folder, const std::string& archive, std::uintmax_t limitBytes = 2'000'000'000);

    /// Marks the file as used, if it is there.
    std::filesystem::path placeOf(const std::string& hash, std::int64_t deletions) const;

    /// Makes the file's folder, and removes the files that were used longest ago. Throws ArchiveFailure.
    void makeRoomFor(const std::filesystem::path& file, std::uintmax_t bytes) const;

    /// Removes all that was kept under another number.
    void forgetAllBut(std::int64_t deletions) const;

private:
    std::filesystem::path m_root;
    std::filesystem::path m_own;
    std::uintmax_t m_limitBytes;
};

} // namespace retinacast::storage
