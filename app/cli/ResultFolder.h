#pragma once

#include <filesystem>
#include <vector>

namespace retinacast {

/// Makes a command's results appear whole or not at all. They are written into a hidden folder, and take their
/// place on commit. Without a commit, nothing is left behind. Other files in the target folder are kept.
class ResultFolder {
public:
    /// Throws InputError when the place cannot be written, so make it before long work.
    explicit ResultFolder(const std::filesystem::path& target);
    ~ResultFolder();
    ResultFolder(const ResultFolder&) = delete;
    ResultFolder& operator=(const ResultFolder&) = delete;

    /// Where to write.
    const std::filesystem::path& path() const { return m_staging; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return m_staging / name; }

    /// Names a file that an earlier run may have left in the target folder. The commit removes it, so that it cannot
    /// pass for a result of this run.
    void supersede(const std::filesystem::path& name) { m_superseded.push_back(name); }

    void commit();

private:
    void moveIntoExistingTarget();

    std::filesystem::path m_shownTarget;
    std::filesystem::path m_target;
    std::filesystem::path m_staging;
    std::vector<std::filesystem::path> m_superseded;
};

} // namespace retinacast
