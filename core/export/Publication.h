#pragma once

#include "archive/ClaimedFolder.h"

#include <optional>

namespace retinacast {

/// The one way in which results leave the program. They are written into a hidden folder, and take their place on
/// commit: whole or not at all, synced, and for their owner alone. Other files in the target folder are kept. What a
/// kill leaves behind is removed by the next publication there.
class Publication {
public:
    enum class Contents { Any, Deidentified };

    /// Throws InputError when the place cannot be written, so make it before long work. De-identified files are also
    /// refused a folder that holds anything which would link their codes to names.
    explicit Publication(const std::filesystem::path& target, Contents contents = Contents::Any);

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
    std::optional<ClaimedFolder> m_hidden;
    std::filesystem::path m_staging;
    std::vector<std::filesystem::path> m_superseded;
};

} // namespace retinacast
