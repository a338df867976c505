#include "archive/DeskCache.h"

#include "archive/Files.h"
#include "archive/Packing.h"

#include <QDirListing>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTimeZone>

namespace retinacast::storage {
namespace fs = std::filesystem;

fs::path DeskCache::usualFolder() {
    return fs::path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdU16String()) /
           "retinacast" / "servers";
}

DeskCache::DeskCache(fs::path folder, const std::string& archive, std::uintmax_t limitBytes)
    : m_root(std::move(folder)), m_own(m_root / sha256Of(archive).substr(0, 16)), m_limitBytes(limitBytes) {}

fs::path DeskCache::placeOf(const std::string& hash, std::int64_t deletions) const {
    fs::path file = m_own / std::to_string(deletions) / storedFile({}, hash).filename();
    std::error_code absent;
    fs::last_write_time(file, fs::file_time_type::clock::now(), absent);
    return file;
}

void DeskCache::makeRoomFor(const fs::path& file, std::uintmax_t bytes) const {
    makePrivateFolder(m_root);
    makePrivateFolder(file.parent_path());
    using Flag = QDirListing::IteratorFlag;
    std::multimap<QDateTime, QFileInfo> byUse;
    for (const auto& entry : QDirListing(QString::fromStdU16String(m_root.u16string()),
                                         Flag::FilesOnly | Flag::Recursive | Flag::IncludeHidden)) {
        byUse.emplace(entry.lastModified(QTimeZone::UTC), entry.fileInfo());
        bytes += static_cast<std::uintmax_t>(entry.size());
    }
    for (auto oldest = byUse.begin(); oldest != byUse.end() && bytes > m_limitBytes; ++oldest) {
        bytes -= static_cast<std::uintmax_t>(oldest->second.size());
        QFile::remove(oldest->second.filePath());
    }
}

void DeskCache::forgetAllBut(std::int64_t deletions) const {
    std::error_code triedAgainNextTime;
    for (const fs::path& folder : entriesOf(m_own)) {
        if (folder.filename() != std::to_string(deletions)) {
            fs::remove_all(folder, triedAgainNextTime);
        }
    }
}

} // namespace retinacast::storage
