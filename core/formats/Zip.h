#pragma once

#include "formats/Series.h"

namespace retinacast::formats {

/// The files of a ZIP, in a temporary folder that only this user can read. It is removed with this object, or after a
/// crash when the next ZIP is opened.
class UnpackedZip {
public:
    /// Takes what it writes from `bytesLeft`. An entry that cannot be unpacked costs a warning. Throws InputError.
    UnpackedZip(std::filesystem::path zip, std::int64_t& bytesLeft, FileWarnings& warnings, const Progress& progress);

    /// An empty folder, for files that come from elsewhere and are shown as being in `place`.
    explicit UnpackedZip(std::filesystem::path place);
    ~UnpackedZip();

    const std::filesystem::path& folder() const { return m_folder; }

    /// An unpacked file as the user knows it: the ZIP, followed by the path inside it.
    std::filesystem::path shown(const std::filesystem::path& file) const;

    /// Runs `work`, with the files in its error and its `warnings` named so.
    void showing(FileWarnings& warnings, const std::function<void()>& work) const;

private:
    class Shelter;

    std::filesystem::path m_zip;
    std::unique_ptr<Shelter> m_shelter;
    std::filesystem::path m_folder;
};

} // namespace retinacast::formats
