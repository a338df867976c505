#include "archive/Files.h"

#include "archive/Memory.h"
#include "archive/Packing.h"
#include "archive/Server.h"
#include "archive/Transactions.h"
#include "base/WholeFile.h"

#include <QFile>

#include <mutex>
#include <ostream>

namespace retinacast::storage {
namespace fs = std::filesystem;
namespace {

constexpr qint64 chunkBytes = 1 << 20;

struct WrongHash : std::exception {};

void save(const fs::path& file, const std::function<void(std::ostream&)>& fill) try {
    streamWhole(file, fill);
} catch (const InputError& error) {
    throw ArchiveFailure(file.parent_path(), error.cause());
}

/// Within the caller's snapshot if there is one, since a later one may lack a file that it names.
template <class Use>
auto inSnapshot(const Archive& archive, const Use& use) {
    if (Snapshot* const callers = Snapshot::latestOn(archive)) {
        return use(*callers);
    }
    Snapshot own(archive);
    return use(own);
}

std::optional<std::string> readChecked(const fs::path& file, const std::string& hash) {
    std::optional<std::string> content = readWhole(file);
    return content && sha256Of(*content) == hash ? std::move(content) : std::nullopt;
}

bool hasHash(const fs::path& file, const std::string& hash) try {
    return sha256OfFile(file) == hash;
} catch (const InputError&) {
    return false;
}

std::optional<std::string> readThroughCache(Snapshot& snapshot, const std::string& hash) {
    const DeskCache& cache = snapshot.server()->cache();
    const fs::path copy = cache.placeOf(hash, snapshot.deletions());
    if (std::optional<std::string> kept = readChecked(copy, hash)) {
        return kept;
    }
    std::string content;
    if (!passChecked(chunksOf(snapshot, hash), hash, [&](std::string_view bytes) { content += bytes; })) {
        return std::nullopt;
    }
    try {
        cache.makeRoomFor(copy, content.size());
        writeDurably(copy, content);
    } catch (const ArchiveFailure&) {
        return content; // a desk with a full disk can still work
    }
    return content;
}

} // namespace

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::error_code absent;
    return {fs::directory_iterator(folder, absent), fs::directory_iterator()};
}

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
        throw unwritablePath(folder, error.message());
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

bool copyChecked(const ByteSource& source, const fs::path& to, const std::string& hash) try {
    save(to, [&](std::ostream& output) {
        if (!passChecked(source, hash, [&](std::string_view bytes) { output << bytes; })) {
            throw WrongHash();
        }
    });
    return true;
} catch (const WrongHash&) {
    return false;
}

bool copyStored(const Archive& archive, const std::string& hash, const fs::path& to) {
    return copyChecked(storedBytes(archive, hash), to, hash);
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
    const qint64 size = input.size();
    std::string content;
    content.resize_and_overwrite(static_cast<std::size_t>(size), [&](char* bytes, std::size_t) {
        return static_cast<std::size_t>(std::max<qint64>(input.read(bytes, size), 0));
    });
    return std::ssize(content) == size ? std::optional(std::move(content)) : std::nullopt;
}

ByteSource bytesOfFile(const fs::path& file) {
    return [file](const ByteSink& sink) {
        QFile input(file);
        if (input.open(QIODevice::ReadOnly)) {
            for (QByteArray chunk = input.read(chunkBytes); !chunk.isEmpty(); chunk = input.read(chunkBytes)) {
                sink(chunk);
            }
        }
    };
}

ByteSource storedBytes(const Archive& archive, const std::string& hash) {
    if (!archive.isOnServer()) {
        return bytesOfFile(storedFile(archive.folder(), hash));
    }
    return [archive, hash](const ByteSink& sink) {
        inSnapshot(archive, [&](Snapshot& snapshot) { chunksOf(snapshot, hash)(sink); });
    };
}

bool isSound(const Archive& archive, const std::string& hash) {
    if (archive.isOnServer()) {
        return passChecked(storedBytes(archive, hash), hash, [](std::string_view) {});
    }
    try {
        return hasHash(storedFile(archive.folder(), hash), hash);
    } catch (const ArchiveFailure&) {
        return false; // not even a hash
    }
}

fs::path soundFile(const Archive& archive, const std::string& hash) {
    const auto fetch = [&](Snapshot& snapshot) {
        const DeskCache& cache = snapshot.server()->cache();
        fs::path copy = cache.placeOf(hash, snapshot.deletions());
        if (hasHash(copy, hash)) {
            return copy;
        }
        cache.makeRoomFor(copy, bytesOfChunks(snapshot, hash));
        return copyStored(archive, hash, copy) ? copy : fs::path();
    };
    const fs::path stored = storedFile(archive.folder(), hash);
    fs::path file = archive.isOnServer() ? inSnapshot(archive, fetch) : stored;
    if (archive.isOnServer() ? file.empty() : !hasHash(file, hash)) {
        throw damagedFile(stored);
    }
    return file;
}

InputError damagedFile(const fs::path& file) {
    return InputError(file, Message("is missing or damaged; import its original again, or replace it with the file of "
                                    "that name from a backup."));
}

ArchiveFailure unwritablePath(const fs::path& path, const std::string& cause) {
    return ArchiveFailure(path, Message("cannot be written (%1).", cause));
}

std::shared_ptr<const std::string> readStored(const Archive& archive, const std::string& hash) {
    const fs::path file = storedFile(archive.folder(), hash);
    std::optional<std::string> content;
    if (archive.isOnServer()) {
        content = inSnapshot(archive, [&](Snapshot& snapshot) { return readThroughCache(snapshot, hash); });
    } else {
        content = archive.isInMemory() ? archive.memory()->find(file) : readChecked(file, hash);
    }
    if (!content) {
        throw damagedFile(file);
    }
    return std::make_shared<const std::string>(std::move(*content));
}

} // namespace retinacast::storage
