#include "archive/Copies.h"

#include "archive/Packing.h"
#include "archive/Schema.h"
#include "archive/Server.h"
#include "archive/Tables.h"
#include "archive/Visits.h"
#include "base/WholeFile.h"
#include "formats/Values.h"

namespace retinacast {
namespace fs = std::filesystem;
using namespace storage;
namespace {

std::vector<std::string> hashesIn(Database& database) {
    return database.column<std::string>("SELECT DISTINCT content FROM files");
}

/// A server sees to these itself.
std::vector<Message> problemsOfFile(Database& database) {
    std::vector<Message> problems;
    for (const std::string& finding : database.column<std::string>("PRAGMA integrity_check(10)")) {
        if (finding != "ok") {
            problems.push_back(
                Message("The database is damaged (%1).", QString::fromStdString(finding).simplified().toStdString()));
        }
    }
    if (!problems.empty()) {
        return problems;
    }
    for (const std::string& table :
         database.column<std::string>("SELECT DISTINCT \"table\" FROM pragma_foreign_key_check")) {
        problems.push_back(Message("The database's table %1 refers to something that is gone.", table));
    }
    return problems;
}

std::vector<Message> problemsOf(Database& database) {
    std::vector<Message> problems = database.isOnServer() ? std::vector<Message>() : problemsOfFile(database);
    if (!problems.empty()) {
        return problems;
    }
    for (const std::int64_t visit : database.column<std::int64_t>(
             "SELECT key FROM visits v WHERE NOT EXISTS (SELECT 1 FROM series WHERE visit = v.key) "
             "OR scan NOT IN (SELECT key FROM series WHERE visit = v.key AND modality = 'OCT') AND scan IS NOT NULL "
             "OR faf NOT IN (SELECT key FROM series WHERE visit = v.key AND modality = 'FAF') AND faf IS NOT NULL")) {
        problems.push_back(Message("Visit %1 lacks a series that it should have.", visit));
    }
    if (database.finds(
            database.isOnServer()
                ? "SELECT 1 FROM log HAVING max(number) <> count(*)"
                : "SELECT 1 FROM sqlite_sequence WHERE name = 'log' AND seq <> (SELECT count(*) FROM log)")) {
        problems.push_back(Message("Entries are missing from the log."));
    }
    return problems;
}

/// Nothing if no series names the file any more.
std::optional<Message> damageOf(Database& database, const std::string& hash) {
    return database.first<SeriesKey>("SELECT series FROM files WHERE content = ? ORDER BY series LIMIT 1", hash)
        .transform([&](SeriesKey series) {
            const auto [patient, eye, acquired, simulated] = seriesRecord(database, series).acquisition;
            return Message("The file %1, of series %2 (ID %3, %4, %5), is missing or damaged.", storedFile({}, hash),
                           std::to_underlying(series), patient.id, eye,
                           acquired ? std::optional(acquired->date) : std::nullopt);
        });
}

void requireNoProblems(Database& database, const fs::path& archive) {
    if (const std::vector<Message> problems = problemsOf(database); !problems.empty()) {
        throw InputError(archive, problems.front());
    }
}

void markAsCopy(Database& copy) {
    copy.run("UPDATE visits SET analysed_with = ''");   // derived results are not copied
    copy.run("UPDATE state SET changes = changes + 1"); // a write is certain, and with it a sync of the file
}

/// In one transaction. Returns a sentence for each file that could not be copied.
std::vector<Message> copyToServer(const Archive& from, const fs::path& address, const Progress& progress) {
    Database copy(std::make_shared<Server>(ServerAddress::of(address)));
    std::vector<Message> lacking;
    setUpServer(copy, [&] {
        Snapshot source(from);
        requireNoProblems(source, from.folder());
        copyTables(source, copy);
        markAsCopy(copy);
        // An earlier archive at this address may have left files at the desks, under any number of deletions.
        copy.run("UPDATE state SET purge_due = floor(extract(epoch FROM now()))");
        const std::vector<std::string> hashes = hashesIn(source);
        for (double done = 0; const std::string& hash : hashes) {
            progress.report(done++ / static_cast<double>(hashes.size()));
            if (!insertChunks(copy, hash, "", storedBytes(from, hash))) {
                lacking.push_back(damageOf(source, hash).value());
            }
        }
    });
    return lacking;
}

bool isOfOlderFormat(const fs::path& folder) {
    if (std::error_code unreachable;
        isServerAddress(folder) || !fs::is_regular_file(databaseFile(folder), unreachable)) {
        return false;
    }
    Database database(fs::absolute(databaseFile(folder)));
    const int version = versionOf(database);
    return version > 0 && std::cmp_less(version, migrations().size());
}

/// A copy of an archive in the making, in a folder and in the archive's own format. It becomes an archive when its
/// database comes into place, and is otherwise removed.
class Copy {
public:
    Copy(fs::path from, const fs::path& to, const Archive* server = nullptr)
        : m_from(std::move(from)), m_server(server), m_to(fs::weakly_canonical(fs::absolute(to))) {
        if (!isAbsentOrEmpty(m_to)) {
            throw InputError(to, Message("is not empty; name a new or empty folder."));
        }
        if (std::ranges::mismatch(m_from, m_to).in1 == m_from.end()) {
            throw InputError(to, Message("lies inside the archive; name a folder outside it."));
        }
        m_madeFolder = !fs::exists(m_to);
        makePrivateFolder(m_to);
    }

    ~Copy() {
        std::error_code ignored;
        if (!fs::exists(databaseFile(m_to), ignored)) {
            fs::remove(partialDatabase(), ignored);
            fs::remove_all(m_madeFolder ? m_to : m_to / "files", ignored);
        }
    }

    Copy(const Copy&) = delete;
    Copy& operator=(const Copy&) = delete;

    /// Returns those that are missing or damaged.
    std::vector<std::string> copyFiles(const std::vector<std::string>& hashes, const Progress& progress) const {
        std::vector<std::string> failed;
        for (double done = 0; const std::string& hash : hashes) {
            progress.report(done++ / static_cast<double>(hashes.size()));
            if (const fs::path place = storedFile(m_to, hash); !fs::exists(place)) {
                makePrivateFolder(place.parent_path());
                const ByteSource bytes =
                    m_server != nullptr ? storedBytes(*m_server, hash) : bytesOfFile(storedFile(m_from, hash));
                if (!copyChecked(bytes, place, hash)) {
                    failed.push_back(hash);
                }
                syncFolder(place.parent_path());
            }
        }
        return failed;
    }

    /// Nothing may change a folder meanwhile. Returns a sentence for each file that could not be copied.
    std::vector<Message> takeSnapshot(const Progress& progress) const {
        std::optional<Snapshot> server;
        if (m_server != nullptr) {
            server.emplace(*m_server);
        } else {
            Database(databaseFile(m_from)).run("VACUUM INTO ?", formats::utf8(partialDatabase()));
        }
        Database copy(partialDatabase());
        if (versionOf(copy) == 0) {
            migrate(copy);
        }
        if (server) {
            copy.run("BEGIN");
            copyTables(*server, copy);
            copy.run("UPDATE state SET purge_due = 0");
            copy.run("COMMIT");
        }
        std::vector<Message> lacking;
        for (const std::string& hash : copyFiles(hashesIn(copy), progress)) {
            lacking.push_back(damageOf(copy, hash).value());
        }
        return lacking;
    }

    void finish() const {
        {
            Database copy(partialDatabase());
            requireNoProblems(copy, m_from);
            removeAllUnused(copy, m_to);
            markAsCopy(copy);
        }
        std::error_code withoutPermissions;
        fs::permissions(partialDatabase(), fs::perms::owner_read | fs::perms::owner_write, withoutPermissions);
        fs::rename(partialDatabase(), databaseFile(m_to));
        syncFolder(m_to);
    }

private:
    fs::path partialDatabase() const { return m_to / "partial.sqlite"; }

    fs::path m_from;
    const Archive* m_server; ///< null when the archive is a folder
    fs::path m_to;
    bool m_madeFolder = false;
};

} // namespace

Verification Archive::verify(const Progress& progress) const {
    Verification found;
    std::vector<std::string> hashes;
    {
        Snapshot snapshot(*this);
        found.problems = problemsOf(snapshot);
        found.isDatabaseSound = found.problems.empty();
        hashes = hashesIn(snapshot);
    }
    for (const std::string& hash : hashes) {
        progress.report(static_cast<double>(found.files++) / static_cast<double>(hashes.size()));
        if (isSound(*this, hash)) {
            continue;
        }
        Snapshot snapshot(*this); // an edit may have replaced it meanwhile
        if (const std::optional<Message> damage = damageOf(snapshot, hash); damage && !isSound(*this, hash)) {
            found.problems.push_back(*damage);
        }
    }
    return found;
}

std::vector<Message> Archive::backup(const fs::path& to, const Progress& progress) const {
    if (isServerAddress(to)) {
        return copyToServer(*this, to, progress);
    }
    const Copy copy(m_folder, to, m_server ? this : nullptr);
    const auto hashes = [&] {
        Snapshot snapshot(*this);
        return hashesIn(snapshot);
    }();
    copy.copyFiles(hashes, progress.part(0, 0.95)); // the bulk, while others go on working
    std::optional<Change> lock;
    if (!m_isReadOnly && !m_server) {
        lock.emplace(*this);
    }
    std::vector<Message> lacking = copy.takeSnapshot(progress.part(0.95, 1));
    lock.reset();
    copy.finish();
    return lacking;
}

std::vector<Message> backUpArchive(const fs::path& folder, const fs::path& to, const Progress& progress) {
    if (!isOfOlderFormat(folder)) {
        return Archive::open(folder).backup(to, progress);
    }
    if (isServerAddress(to)) { // a server has only the newest format
        return Archive::restore(folder, to, Archive::systemUser(), progress);
    }
    const Copy copy(fs::canonical(folder), to);
    Database source(fs::absolute(databaseFile(folder)));
    copy.copyFiles(hashesIn(source), progress.part(0, 0.95));
    source.run("BEGIN IMMEDIATE"); // the older version may be at work in it
    std::vector<Message> lacking = copy.takeSnapshot(progress.part(0.95, 1));
    source.run("ROLLBACK");
    copy.finish();
    return lacking;
}

std::vector<Message> Archive::restore(const fs::path& backup, const fs::path& to, std::string user,
                                      const Progress& progress) {
    if (std::error_code unreachable;
        !isServerAddress(backup) && !fs::is_regular_file(databaseFile(backup), unreachable)) {
        throw InputError(backup, Message("is no backup of a Retinacast archive."));
    }
    const Archive source = isServerAddress(backup) ? open(backup) : openFolder(backup, user, false);
    if (!source.isOnServer()) {
        if (Database file(databaseFile(source.folder())); versionOf(file) == 0) {
            throw InputError(file.file(), Message("is empty."));
        }
    }
    std::vector<Message> lacking = source.backup(to, progress);
    open(to, std::move(user)).note(Message("Restored the archive from a backup."), {});
    return lacking;
}

std::vector<fs::path> Archive::originals(SeriesKey key) const {
    std::vector<fs::path> files;
    for (const std::string& hash :
         Snapshot(*this).column<std::string>("SELECT content FROM originals WHERE series = ? ORDER BY name", key)) {
        files.push_back(soundFile(*this, hash));
    }
    return files;
}

std::vector<fs::path> Archive::copyOriginals(SeriesKey key, const fs::path& folder) const {
    series(key); // throws when it is gone
    std::vector<fs::path> copies;
    for (Row& row : Snapshot(*this).run("SELECT name, content FROM originals WHERE series = ? ORDER BY name", key)) {
        const fs::path name = formats::pathOf(row.take<std::string>()).filename();
        const auto hash = row.take<std::string>();
        fs::path copy = folder / name;
        for (int number = 2; fs::exists(copy); ++number) { // nothing is overwritten
            copy = (folder / name.stem()).concat(" (" + std::to_string(number) + ")").concat(name.extension().native());
        }
        if (!copyStored(*this, hash, copy)) {
            throw damagedFile(storedFile(m_folder, hash));
        }
        copies.push_back(copy);
    }
    return copies;
}

} // namespace retinacast
