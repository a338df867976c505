#include "archive/Incoming.h"

#include "archive/Packing.h"
#include "base/WholeFile.h"

namespace retinacast::storage {
namespace fs = std::filesystem;
namespace {

void removeAll(const fs::path& path) {
    std::error_code error;
    if (fs::remove_all(path, error); error) {
        throw ArchiveFailure(path, Message("cannot be removed (%1).", error.message()));
    }
}

} // namespace

Incoming::Incoming(const Archive& archive) try : m_root(archive.folder()), m_memory(archive.memory()) {
    requireWritable(archive);
    if (m_memory == nullptr && !archive.isOnServer()) {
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
        stage(hash, {[content](const ByteSink& sink) { sink(*content); }, {}});
    }
    return hash;
}

std::string Incoming::addCopyOf(const fs::path& file) {
    std::string hash = hashOfOriginal(file);
    stage(hash, {bytesOfFile(file), file});
    return hash;
}

void Incoming::stage(const std::string& hash, Arriving file) {
    const fs::path place = storedFile(m_root, hash);
    if (m_files.emplace(hash, std::move(file)).second && m_folder &&
        (!fs::exists(place) || hashOfOriginal(place) != hash)) {
        write(hash, nullptr);
    }
}

void Incoming::write(const std::string& hash, Database* server) {
    const Arriving& file = m_files.at(hash);
    if (server != nullptr ? !insertChunks(*server, hash, m_upload, file.source)
                          : !copyChecked(file.source, m_folder->path() / hash, hash)) {
        throw InputError(file.original, Message("changed while it was being imported."));
    }
    m_sent.insert(hash);
}

void Incoming::send(Database& database) {
    m_sent.clear();
    for (const auto& [hash, file] : m_files) {
        if (!hasSoundChunks(database, hash)) {
            write(hash, &database);
        }
    }
}

bool Incoming::publishInFolder(const std::string& hash) {
    const fs::path place = storedFile(m_root, hash);
    const fs::path staged = m_folder->path() / hash;
    if (!fs::exists(staged)) {
        if (fs::exists(place)) {
            return false;
        }
        write(hash, nullptr); // the archive had it a moment ago
    }
    makePrivateFolder(place.parent_path());
    std::error_code error;
    if (fs::rename(staged, place, error); error) {
        throw unwritablePath(place.parent_path(), error.message());
    }
    syncFolder(place.parent_path());
    return true;
}

std::vector<std::string> Incoming::publish(Database& database) {
    std::vector<std::string> added;
    for (const auto& [hash, file] : m_files) {
        if (m_folder) {
            if (publishInFolder(hash)) {
                added.push_back(hash);
            }
        } else if (m_sent.contains(hash)) { // in place of a damaged one, or of the same from another desk
            database.run("DELETE FROM chunks WHERE content = ? AND upload <> ?", hash, m_upload);
            added.push_back(hash);
        } else if (!database.finds("SELECT 1 FROM chunks WHERE content = ? LIMIT 1", hash)) {
            write(hash, &database);
            added.push_back(hash);
        }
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
