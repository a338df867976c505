#include "formats/Zip.h"

#include "base/Naming.h"
#include "base/WholeFile.h"
#include "formats/Limits.h"
#include "formats/StoredScan.h"
#include "formats/Values.h"

#include <QDir>
#include <QFile>
#include <QLockFile>
#include <QTemporaryDir>
#include <zip.h>

namespace retinacast {
namespace formats {
namespace {

using OpenZip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// Where an entry goes below the folder. Windows writes backslashes, and takes a colon for a drive or a stream.
QString placeOfEntry(const char* name) {
    const QString path = QString::fromUtf8(name).replace(u'\\', u'/');
    const QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
    const auto leaves = [](const QString& part) {
        return part.startsWith("..") && part.count(u'.') + part.count(u' ') == part.size();
    };
    if (path.startsWith(u'/') || path.mid(1, 1) == ":" || parts.size() > maxZipDepth ||
        std::ranges::any_of(parts, leaves)) {
        throw InputError(Message("holds \"%1\", which would lie outside it or too deep, and was skipped.", name));
    }
    return QString(path).replace(u':', u'_');
}

/// Always makes a plain, new file, so an entry that is a link cannot lead a later one elsewhere.
void unpackEntry(zip_t* zip, const zip_stat_t& entry, const QDir& folder, const Progress& progress) {
    const QString place = placeOfEntry(entry.name);
    if (place.isEmpty() || place.endsWith(u'/')) {
        return;
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> source(zip_fopen_index(zip, entry.index, 0), zip_fclose);
    QFile target(folder.filePath(place));
    const auto failure = [&](const std::string& cause) {
        if (target.isOpen()) {
            target.remove();
        }
        return InputError(Message("holds \"%1\", which cannot be unpacked (%2).", entry.name, cause));
    };
    if (!source) {
        throw failure(zip_strerror(zip));
    }
    if (!folder.mkpath(QFileInfo(place).path()) ||
        !target.open(QFile::WriteOnly | QFile::NewOnly | QFile::Unbuffered, QFile::ReadOwner | QFile::WriteOwner)) {
        throw failure(target.errorString().toStdString());
    }
    std::vector<char> buffer(1 << 18);
    zip_uint64_t written = 0;
    while (const zip_int64_t count = zip_fread(source.get(), buffer.data(), buffer.size())) {
        if (count < 0) {
            throw failure(zip_file_strerror(source.get()));
        }
        written += static_cast<zip_uint64_t>(count);
        if (written > entry.size) {
            throw failure(std::generic_category().message(EFBIG));
        }
        if (target.write(buffer.data(), count) != count) {
            throw failure(target.errorString().toStdString());
        }
        progress.report(static_cast<double>(written) / static_cast<double>(entry.size));
    }
}

/// Checks all against the limits before a byte is written.
std::vector<zip_stat_t> entriesOf(zip_t* zip, std::int64_t& bytesLeft) {
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > maxZipEntries) {
        throw InputError(Message("holds more than %1 files; unpack it yourself.", maxZipEntries));
    }
    std::vector<zip_stat_t> entries(static_cast<std::size_t>(count));
    auto left = static_cast<zip_uint64_t>(bytesLeft);
    for (zip_uint64_t index = 0; zip_stat_t& entry : entries) {
        if (zip_stat_index(zip, index++, 0, &entry) != 0) {
            throw InputError(Message("is a ZIP file that is damaged or cut short."));
        }
        if (entry.encryption_method != ZIP_EM_NONE) {
            throw InputError(Message("is a ZIP file with a password; unpack it yourself."));
        }
        if (entry.size > left) {
            throw InputError(
                Message("would pass the limit of 4 GiB for what is unpacked at once; unpack it yourself."));
        }
        left -= entry.size;
    }
    bytesLeft = static_cast<std::int64_t>(left);
    return entries;
}

} // namespace

/// A private folder whose lock shows that its program still runs.
class UnpackedZip::Shelter {
public:
    Shelter() : m_folder(QDir::temp().filePath(prefix + "XXXXXX")), m_lock(m_folder.filePath("lock")) {
        if (!m_folder.isValid() || !m_lock.tryLock()) {
            throw InputError(Message("cannot be unpacked into %1.", QDir::tempPath().toStdString()));
        }
        for (const QFileInfo& other : QDir::temp().entryInfoList({prefix + "*"}, QDir::Dirs | QDir::NoSymLinks)) {
            QLockFile lock(other.filePath() + "/lock");
            lock.setStaleLockTime(0);
            if (other.ownerId() == QFileInfo(m_folder.path()).ownerId() && QFile::exists(lock.fileName()) &&
                lock.tryLock()) {
                lock.unlock();
                QDir(other.filePath()).removeRecursively();
            }
        }
    }

    QDir files() const { return m_folder.filePath("files"); }

private:
    static inline const QString prefix = "retinacast-zip-";
    QTemporaryDir m_folder;
    QLockFile m_lock;
};

UnpackedZip::UnpackedZip(std::filesystem::path place)
    : m_zip(std::move(place)), m_shelter(naming(m_zip, [] { return std::make_unique<Shelter>(); })),
      m_folder(m_shelter->files().filesystemAbsolutePath()) {
    makeFolder(m_folder);
}

UnpackedZip::UnpackedZip(std::filesystem::path zip, std::int64_t& bytesLeft, FileWarnings& warnings,
                         const Progress& progress)
    : m_zip(std::move(zip)) {
    const OpenZip opened(zip_open(utf8(m_zip).c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!opened) {
        throw InputError(Message("is a ZIP file that is damaged or cut short."));
    }
    const std::vector<zip_stat_t> entries = entriesOf(opened.get(), bytesLeft);
    m_shelter = std::make_unique<Shelter>();
    const QDir files = m_shelter->files();
    files.mkpath(files.absolutePath());
    m_folder = files.filesystemAbsolutePath();
    const auto count = static_cast<double>(entries.size());
    for (double done = 0; const zip_stat_t& entry : entries) {
        skippingOnError(warnings, m_zip, [&] {
            unpackEntry(opened.get(), entry, files, progress.part(done / count, (done + 1) / count));
        });
        ++done;
    }
}

UnpackedZip::~UnpackedZip() = default;

std::filesystem::path UnpackedZip::shown(const std::filesystem::path& file) const {
    const std::filesystem::path inside = file.lexically_relative(m_folder);
    if (inside.empty() || *inside.begin() == "..") {
        return file;
    }
    return inside == "." ? m_zip : m_zip / inside;
}

void UnpackedZip::showing(FileWarnings& warnings, const std::function<void()>& work) const {
    const auto rename = [&] {
        for (FileWarning& warning : warnings) {
            warning.file = shown(warning.file);
        }
    };
    try {
        work();
        rename();
    } catch (const InputError& error) {
        rename();
        throw InputError(shown(error.file().value_or(m_zip)), error.cause());
    }
}

} // namespace formats

std::filesystem::path Series::shownSource() const {
    return zip ? zip->shown(source) : source;
}

} // namespace retinacast
