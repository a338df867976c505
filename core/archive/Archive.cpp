#include "archive/Identity.h"
#include "archive/Packing.h"
#include "archive/Patients.h"
#include "archive/Schema.h"
#include "archive/Server.h"
#include "archive/TrialSchema.h"
#include "archive/Visits.h"

#include <QDir>
#include <QStandardPaths>

namespace retinacast {
namespace fs = std::filesystem;
using namespace storage;
namespace {

/// The originals of the patient's series, and the files of several people that name the patient. A file of one person
/// counts only by its series, since the name in it may be the very mistake that a move corrected.
std::set<std::string> originalsHolding(Change& change, const PatientRecord& record) {
    std::vector<Patient> names{record.patient};
    for (Row& row : change.run("SELECT identifier, name, born FROM aliases WHERE patient = ?", record.key)) {
        names.push_back(patientIn(row));
    }
    std::set<std::string> hashes;
    hashes.insert_range(change.column<std::string>("SELECT o.content FROM visits v JOIN series s ON s.visit = v.key "
                                                   "JOIN originals o ON o.series = s.key WHERE patient = ?",
                                                   record.key));
    for (const Patient& name : names) {
        for (Row& row : change.run("SELECT identifier, name, born, content FROM mentions m WHERE identifier = ? AND "
                                   "(SELECT count(*) FROM mentions WHERE content = m.content) > 1",
                                   name.id)) {
            if (agree(patientIn(row), name)) {
                hashes.insert(row.take<std::string>());
            }
        }
    }
    return hashes;
}

/// Root may write anything, but should heed the permissions all the same.
bool isWritable(const fs::path& path) {
    const QFileInfo file(path);
    return file.isWritable() && file.permission(QFile::WriteOwner);
}

std::shared_ptr<Database> newDatabaseInMemory() {
    return std::make_shared<Database>("file:/" + randomDigits() + "?vfs=memdb");
}

} // namespace

Archive Archive::open(const fs::path& folder, std::string user) {
    return isServerAddress(folder) ? signIn(folder, false) : openFolder(folder, std::move(user), true);
}

Archive Archive::signIn(const fs::path& address, bool mayCreate) {
    const auto server = std::make_shared<Server>(ServerAddress::of(address));
    Database database(server);
    if (!mayCreate && versionOf(database) == 0) {
        throw ArchiveFailure(database.file(), Message("holds no archive yet; its owner's first import makes one."));
    }
    migrate(database);
    Archive archive(withoutPassword(address), {}); // so that its folder() opens it again
    archive.m_server = server;
    database
        .run("SELECT session_user::text, has_table_privilege('public.patients', 'SELECT'), "
             "current_setting('transaction_read_only') = 'on'")
        .front()
        .takeInto(archive.m_user, archive.m_isStaff, archive.m_isReadOnly);
    return archive;
}

Archive Archive::openFolder(const fs::path& folder, std::string user, bool mayWrite) {
    std::error_code unreachable;
    if (!fs::is_regular_file(databaseFile(folder), unreachable)) {
        throw ArchiveFailure(folder, fs::exists(folder, unreachable)
                                         ? Message("is no Retinacast archive, or not yours to read.")
                                         : Message("does not exist."));
    }
    Archive archive(fs::canonical(folder), std::move(user));
    Database database(databaseFile(archive.folder()));
    // Without this, an emptied database would pass for a new one, and its files for unused.
    if (fs::exists(folder / "files") && versionOf(database) == 0) {
        throw ArchiveFailure(database.file(), Message("is damaged; restore the archive from a backup."));
    }
    archive.m_isReadOnly = !mayWrite || !isWritable(archive.folder()) || !isWritable(database.file());
    if (archive.m_isReadOnly) {
        if (std::cmp_less(versionOf(database), migrations().size())) {
            const auto copy = newDatabaseInMemory();
            database.run("VACUUM INTO ?", copy->file().string());
            migrate(*copy);
            archive.m_copyInMemory = copy;
        }
        return archive;
    }
    migrate(database);
    try {
        if (database.first<int>("SELECT purge_due FROM state") > 0 || hasLeftovers(archive.folder())) {
            purge(archive);
        }
    } catch (const ArchiveFailure&) {
        return archive; // a full archive can still be read, and the next opening tries again
    }
    return archive;
}

Archive Archive::openOrCreate(const fs::path& folder, std::string user) {
    if (isServerAddress(folder)) {
        return signIn(folder, true);
    }
    if (isAbsentOrEmpty(folder)) {
        makePrivateFolder(folder);
        const Database created(fs::absolute(databaseFile(folder)));
        std::error_code withoutPermissions;
        fs::permissions(created.file(), fs::perms::owner_read | fs::perms::owner_write, withoutPermissions);
    } else if (std::error_code unreachable; !fs::exists(databaseFile(folder), unreachable) && !unreachable) {
        throw ArchiveFailure(folder, Message("is no Retinacast archive, and a new one needs an empty folder."));
    }
    return open(folder, std::move(user));
}

Archive Archive::inMemory() {
    Archive archive({}, systemUser());
    const auto database = newDatabaseInMemory();
    migrate(*database);
    archive.m_copyInMemory = database;
    archive.m_memory = std::make_shared<Memory>();
    return archive;
}

Archive Archive::readOnly() const {
    Archive view = *this;
    view.m_isReadOnly = true;
    return view;
}

fs::path Archive::defaultFolder() {
    const QString given = qEnvironmentVariable("RETINACAST_ARCHIVE");
    const QString usual =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/retinacast/archive";
    return withoutPassword((given.isEmpty() ? usual : given).toStdU16String());
}

std::string Archive::systemUser() {
    for (const char* variable : {"USER", "USERNAME", "LOGNAME"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            return qEnvironmentVariable(variable).toStdString();
        }
    }
    return QFileInfo(QDir::homePath()).owner().toStdString();
}

fs::path Archive::databasePlace() const {
    if (m_server) {
        return m_folder;
    }
    return m_copyInMemory ? m_copyInMemory->file() : existingDatabase(m_folder);
}

bool Archive::hasReceipt(const std::string& receipt) const {
    // With the lock, since the server may still be at that commit.
    return m_server && Change(*this).first<bool>("SELECT retinacast_has_receipt(?)", receipt).value();
}

std::int64_t Archive::changeCount() const {
    return Snapshot(*this).changeCount();
}

std::vector<LogEntry> Archive::log(std::optional<PatientKey> patient, Excerpt excerpt) const {
    const std::string sql =
        std::string("SELECT number, \"user\", time, what, identifier, name, born, patient, visit, eye, date "
                    "FROM log LEFT JOIN patients ON key = patient WHERE ") +
        ofPatient(patient) + " ORDER BY number DESC LIMIT ? OFFSET ?";
    std::vector<LogEntry> entries;
    for (Row& row : Snapshot(*this).run(sql, excerpt.limit, excerpt.offset)) {
        entries.push_back({row.take<std::int64_t>(),
                           {row.take<std::string>(), row.take<std::chrono::sys_seconds>()},
                           row.take<std::optional<std::string>>()
                               .transform(unpackedMessage)
                               .value_or(Message("This entry was erased with its patient.")),
                           {},
                           {},
                           {},
                           {},
                           {}});
        LogEntry& entry = entries.back();
        entry.patient = patientIn(row);
        row.takeInto(entry.patientKey, entry.visit);
        entry.eye = row.take<std::optional<Eye>>().value_or(Eye::Unknown);
        row.takeInto(entry.date);
    }
    return entries;
}

void Archive::note(const Message& what, std::optional<PatientKey> patient) const {
    if (m_isReadOnly) {
        return;
    }
    Change change(*this);
    change.log(what, patient.transform([&](PatientKey key) { return patientRecord(change, key).key; }));
    change.commit();
}

void Archive::deletePatient(PatientKey key) const {
    {
        Change change(*this);
        refuseDeletionFromTrial(change, key);
        const std::set<std::string> originals = originalsHolding(change, patientRecord(change, key));
        change.run("DELETE FROM patients WHERE key = ?", key);
        change.run(
            "UPDATE log SET what = NULL, patient = NULL, visit = NULL, eye = NULL, date = NULL WHERE patient = ?", key);
        change.log(Message("Deleted a patient."));
        for (const std::string& hash : originals) {
            change.run("DELETE FROM mentions WHERE content = ?", hash);
            for (const SeriesKey series :
                 change.column<SeriesKey>("DELETE FROM originals WHERE content = ? RETURNING series", hash)) {
                change.log(Message("Removed an original file of series %1, since it also held a deleted patient. The "
                                   "series stays.",
                                   std::to_underlying(series)),
                           seriesRecord(change, series).visit);
            }
        }
        change.run("UPDATE state SET purge_due = purge_due + 1");
        if (m_server) {
            for (const std::string& hash :
                 change.column<std::string>("SELECT content FROM chunks EXCEPT SELECT content FROM files")) {
                change.run("DELETE FROM chunks WHERE content = ?", hash);
            }
            change.commit();
            m_server->cache().forgetAllBut(change.deletions() + 1);
            return;
        }
        change.commit();
    }
    try {
        purge(*this);
    } catch (const ArchiveFailure& failure) {
        throw ArchiveFailure(
            Message("The patient is deleted, but traces remain until the archive is next opened. %1", failure));
    }
}

} // namespace retinacast
