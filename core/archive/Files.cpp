#include "archive/Files.h"

#include "archive/Packing.h"
#include "archive/Sha256.h"
#include "base/WholeFile.h"

#include <QFile>

#include <mutex>
#include <ostream>

namespace retinacast::storage {
namespace fs = std::filesystem;
namespace {

constexpr qint64 chunkBytes = 1 << 20;

ArchiveFailure unwritable(const fs::path& path, const std::string& cause) {
    return ArchiveFailure(path, Message("cannot be written (%1).", cause));
}

struct WrongHash : std::exception {};

void save(const fs::path& file, const std::function<void(std::ostream&)>& fill) try {
    streamWhole(file, fill);
} catch (const InputError& error) {
    throw ArchiveFailure(file.parent_path(), error.cause());
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::error_code absent;
    return {fs::directory_iterator(folder, absent), fs::directory_iterator()};
}

void removeAll(const fs::path& path) {
    std::error_code error;
    if (fs::remove_all(path, error); error) {
        throw ArchiveFailure(path, Message("cannot be removed (%1).", error.message()));
    }
}

} // namespace

fs::path databaseFile(const fs::path& root) {
    return root / "archive.sqlite";
}

fs::path existingDatabase(const fs::path& root) {
    if (std::error_code unreachable; !fs::exists(databaseFile(root), unreachable)) {
        throw ArchiveFailure(root, Message("no longer holds the archive."));
    }
    return databaseFile(root);
}

fs::path storedFile(const fs::path& root, const std::string& hash) {
    if (hash.size() != 64 || hash.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw ArchiveFailure(databaseFile(root), Message("is damaged; restore the archive from a backup."));
    }
    return root / "files" / hash.substr(0, 2) / hash;
}

fs::path derivedFolder(const fs::path& root, VisitKey visit) {
    return root / "derived" / std::to_string(std::to_underlying(visit));
}

void requireWritable(const Archive& archive) {
    if (archive.isReadOnly()) {
        throw ArchiveFailure(archive.folder(), Message("is read-only, so nothing can be changed in it."));
    }
}

void makePrivateFolder(const fs::path& folder) {
    std::error_code error;
    if (folder.has_relative_path() && folder.has_parent_path() && !fs::exists(folder.parent_path(), error) && !error) {
        makePrivateFolder(folder.parent_path());
    }
    const bool isNew = fs::create_directory(folder, error);
    if (error) {
        throw unwritable(folder, error.message());
    }
    fs::permissions(folder, fs::perms::owner_all, error); // a memory stick's file system may have none
    if (isNew) {
        syncFolder(folder.parent_path());
    }
}

bool isAbsentOrEmpty(const fs::path& folder) {
    std::error_code error;
    const fs::file_status status = fs::status(folder, error);
    return !fs::exists(status) ||
           (fs::is_directory(status) && std::ranges::all_of(entriesOf(folder), [](const fs::path& entry) {
                const fs::path name = entry.filename();
                return name.u8string().starts_with(u8'.') || name == "lost+found" || name == "desktop.ini";
            }));
}

void writeDurably(const fs::path& file, std::string_view content) {
    save(file, [&](std::ostream& output) { output << content; });
}

bool copyChecked(const fs::path& from, const fs::path& to, const std::string& hash) try {
    QFile input(from);
    if (!input.open(QIODevice::ReadOnly)) {
        return false;
    }
    save(to, [&](std::ostream& output) {
        Sha256 found;
        for (QByteArray chunk = input.read(chunkBytes); !chunk.isEmpty(); chunk = input.read(chunkBytes)) {
            found.add(chunk);
            output << std::string_view(chunk);
        }
        if (found.finish() != hash) {
            throw WrongHash();
        }
    });
    return true;
} catch (const WrongHash&) {
    return false;
}

std::string hashOfOriginal(const fs::path& file) {
    constexpr std::uintmax_t largeBytes = 64 << 20;
    std::error_code error;
    const std::tuple state(file, fs::file_size(file, error), fs::last_write_time(file, error));
    if (error || std::get<1>(state) < largeBytes) {
        return sha256OfFile(file);
    }
    static std::mutex guard;
    static std::map<std::remove_const_t<decltype(state)>, std::string> known;
    const std::scoped_lock lock(guard);
    if (!known.contains(state)) {
        known[state] = sha256OfFile(file);
    }
    return known[state];
}

std::optional<std::string> readWhole(const fs::path& file) {
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    std::string content(static_cast<std::size_t>(input.size()), '\0');
    return input.read(content.data(), std::ssize(content)) == std::ssize(content) ? std::optional(std::move(content))
                                                                                  : std::nullopt;
}

bool isSound(const fs::path& root, const std::string& hash) try {
    return sha256OfFile(storedFile(root, hash)) == hash;
} catch (const ExplainedError&) {
    return false;
}

InputError damagedFile(const fs::path& file) {
    return InputError(file, Message("is missing or damaged; import its original again, or replace it with the file of "
                                    "that name from a backup."));
}

std::shared_ptr<const std::string> readStored(const Archive& archive, const std::string& hash) {
    const fs::path file = storedFile(archive.folder(), hash);
    std::optional<std::string> content = archive.isInMemory() ? archive.memory()->find(file) : readWhole(file);
    if (!content || (!archive.isInMemory() && sha256Of(*content) != hash)) {
        throw damagedFile(file);
    }
    return std::make_shared<const std::string>(std::move(*content));
}

Incoming::Incoming(const Archive& archive) try : m_root(archive.folder()), m_memory(archive.memory()) {
    requireWritable(archive);
    if (m_memory == nullptr) {
        existingDatabase(m_root);
        makePrivateFolder(m_root / "incoming");
        m_folder.emplace(m_root / "incoming", "");
    }
} catch (const InputError&) {
    throw ArchiveFailure(archive.folder(), Message("cannot be written; the disk may be full."));
}

std::string Incoming::add(const std::shared_ptr<const std::string>& content, std::string knownHash) {
    std::string hash = knownHash.empty() ? sha256Of(*content) : std::move(knownHash);
    if (m_memory != nullptr) {
        m_memory->put(storedFile(m_root, hash), *content);
    } else {
        stage(hash, [content](const fs::path& file) { writeDurably(file, *content); });
    }
    return hash;
}

std::string Incoming::addCopyOf(const fs::path& file) {
    std::string hash = hashOfOriginal(file);
    stage(hash, [file, hash](const fs::path& copy) {
        if (!copyChecked(file, copy, hash)) {
            throw InputError(file, Message("changed while it was being imported."));
        }
    });
    return hash;
}

void Incoming::stage(const std::string& hash, Writer write) {
    const fs::path place = storedFile(m_root, hash);
    if (!m_writers.contains(hash) && (!fs::exists(place) || hashOfOriginal(place) != hash)) {
        write(m_folder->path() / hash);
    }
    m_writers.emplace(hash, std::move(write));
}

std::vector<std::string> Incoming::publish() {
    std::vector<std::string> added;
    for (const auto& [hash, write] : m_writers) {
        const fs::path place = storedFile(m_root, hash);
        const fs::path staged = m_folder->path() / hash;
        if (!fs::exists(staged)) {
            if (fs::exists(place)) {
                continue;
            }
            write(staged); // the archive had it a moment ago
        }
        makePrivateFolder(place.parent_path());
        std::error_code error;
        if (fs::rename(staged, place, error); error) {
            throw unwritable(place.parent_path(), error.message());
        }
        syncFolder(place.parent_path());
        added.push_back(hash);
    }
    return added;
}

bool hasLeftovers(const fs::path& root) {
    return !ClaimedFolder::abandonedIn(root / "incoming", "").empty();
}

void removeIfUnused(Database& database, const Archive& archive, const std::string& hash) {
    if (!database.finds("SELECT 1 FROM files WHERE content = ? LIMIT 1", hash)) {
        const fs::path file = storedFile(archive.folder(), hash);
        archive.isInMemory() ? archive.memory()->remove(file) : removeAll(file);
    }
}

void removeAllUnused(Database& database, const fs::path& root) {
    // A damaged index could make a file look unused.
    if (database.first<std::string>("PRAGMA integrity_check(1)") != "ok") {
        throw ArchiveFailure(database.file(), Message("is damaged; restore the archive from a backup."));
    }
    std::set<fs::path> used;
    for (const std::string& hash : database.column<std::string>("SELECT content FROM files")) {
        used.insert(storedFile(root, hash));
    }
    for (const VisitKey visit : database.column<VisitKey>("SELECT key FROM visits")) {
        used.insert(derivedFolder(root, visit));
    }
    std::vector<fs::path> found = entriesOf(root / "derived");
    for (const fs::path& folder : entriesOf(root / "files")) {
        found.append_range(entriesOf(folder));
    }
    found.append_range(
        ClaimedFolder::abandonedIn(root / "incoming", "")); // last, since they are the reminder to do this
    for (const fs::path& path : found) {
        if (!used.contains(path)) {
            removeAll(path);
        }
    }
}

} // namespace retinacast::storage
