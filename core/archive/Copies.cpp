#include "archive/Packing.h"
#include "archive/Schema.h"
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

std::vector<Message> problemsOf(Database& database) {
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
    for (const std::int64_t visit : database.column<std::int64_t>(
             "SELECT key FROM visits v WHERE NOT EXISTS (SELECT 1 FROM series WHERE visit = v.key) "
             "OR scan NOT IN (SELECT key FROM series WHERE visit = v.key AND modality = 'OCT') AND scan IS NOT NULL "
             "OR faf NOT IN (SELECT key FROM series WHERE visit = v.key AND modality = 'FAF') AND faf IS NOT NULL")) {
        problems.push_back(Message("Visit %1 lacks a series that it should have.", visit));
    }
    if (database.finds("SELECT 1 FROM sqlite_sequence WHERE name = 'log' AND seq <> (SELECT count(*) FROM log)")) {
        problems.push_back(Message("Entries are missing from the log."));
    }
    return problems;
}

/// Nothing if no series names the file any more.
std::optional<Message> damageOf(Database& database, const std::string& hash) {
    return database.first<std::int64_t>("SELECT series FROM files WHERE content = ? LIMIT 1", hash)
        .transform([&](std::int64_t series) {
            return Message("The file %1, of series %2, is missing or damaged.", storedFile({}, hash), series);
        });
}

/// A copy of an archive in the making. It becomes an archive when its database comes into place, and is otherwise
/// removed.
class Copy {
public:
    Copy(fs::path from, const fs::path& to) : m_from(std::move(from)), m_to(fs::weakly_canonical(fs::absolute(to))) {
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
                if (!copyChecked(storedFile(m_from, hash), place, hash)) {
                    failed.push_back(hash);
                }
                syncFolder(place.parent_path());
            }
        }
        return failed;
    }

    /// Nothing may change the source meanwhile. Returns a sentence for each file that could not be copied.
    std::vector<Message> takeSnapshot(const Progress& progress) const {
        Database source(databaseFile(m_from));
        if (versionOf(source) == 0) {
            throw InputError(source.file(), Message("is empty."));
        }
        source.run("VACUUM INTO ?", formats::utf8(partialDatabase()));
        Database copy(partialDatabase());
        migrate(copy);
        std::vector<Message> lacking;
        for (const std::string& hash : copyFiles(hashesIn(copy), progress)) {
            lacking.push_back(damageOf(copy, hash).value());
        }
        return lacking;
    }

    void finish() const {
        {
            Database copy(partialDatabase());
            if (const std::vector<Message> problems = problemsOf(copy); !problems.empty()) {
                throw InputError(m_from, problems.front());
            }
            removeAllUnused(copy, m_to);
            copy.run("UPDATE visits SET analysed_with = ''");   // derived results are not copied
            copy.run("UPDATE state SET changes = changes + 1"); // a write is certain, and with it a sync of the file
        }
        std::error_code withoutPermissions;
        fs::permissions(partialDatabase(), fs::perms::owner_read | fs::perms::owner_write, withoutPermissions);
        fs::rename(partialDatabase(), databaseFile(m_to));
        syncFolder(m_to);
    }

private:
    fs::path partialDatabase() const { return m_to / "partial.sqlite"; }

    fs::path m_from;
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
        hashes = hashesIn(snapshot);
    }
    for (const std::string& hash : hashes) {
        progress.report(static_cast<double>(found.files++) / static_cast<double>(hashes.size()));
        if (isSound(m_folder, hash)) {
            continue;
        }
        Snapshot snapshot(*this); // an edit may have replaced it meanwhile
        if (const std::optional<Message> damage = damageOf(snapshot, hash); damage && !isSound(m_folder, hash)) {
            found.problems.push_back(*damage);
        }
    }
    return found;
}

std::vector<Message> Archive::backup(const fs::path& to, const Progress& progress) const {
    const Copy copy(m_folder, to);
    const auto hashes = [&] {
        Snapshot snapshot(*this);
        return hashesIn(snapshot);
    }();
    copy.copyFiles(hashes, progress.part(0, 0.95)); // the bulk, while others go on working
    std::optional<Change> lock;
    if (!m_isReadOnly) {
        lock.emplace(*this);
    }
    std::vector<Message> lacking = copy.takeSnapshot(progress.part(0.95, 1));
    lock.reset();
    copy.finish();
    return lacking;
}

std::vector<Message> Archive::restore(const fs::path& backup, const fs::path& to, std::string user,
                                      const Progress& progress) {
    if (std::error_code unreachable; !fs::is_regular_file(databaseFile(backup), unreachable)) {
        throw InputError(backup, Message("is no backup of a Retinacast archive."));
    }
    const Copy copy(fs::canonical(backup), to);
    std::vector<Message> lacking = copy.takeSnapshot(progress);
    copy.finish();
    open(to, std::move(user)).note(Message("Restored the archive from a backup."), {});
    return lacking;
}

std::vector<fs::path> Archive::originals(SeriesKey key) const {
    std::vector<fs::path> files;
    for (const std::string& hash :
         Snapshot(*this).column<std::string>("SELECT content FROM originals WHERE series = ? ORDER BY name", key)) {
        const fs::path& file = files.emplace_back(storedFile(m_folder, hash));
        if (!isSound(m_folder, hash)) {
            throw damagedFile(file);
        }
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
        if (!copyChecked(storedFile(m_folder, hash), copy, hash)) {
            throw damagedFile(storedFile(m_folder, hash));
        }
        copies.push_back(copy);
    }
    return copies;
}

} // namespace retinacast
