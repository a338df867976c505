#pragma once

#include "archive/Importing.h"
#include "archive/Work.h"

namespace retinacast {

/// Someone else changed or removed what an edit was made on. Nothing was stored.
class EditConflict : public ExplainedError {
public:
    using ExplainedError::ExplainedError;
};

/// The archive itself cannot be read or written, as on a full disk, so other input would fare no better.
class ArchiveFailure : public ExplainedError {
public:
    using ExplainedError::ExplainedError;
};

/// The server cannot be reached. The same call may work when it is back.
class ConnectionLost : public ArchiveFailure {
public:
    using ArchiveFailure::ArchiveFailure;
};

/// The connection was lost during a commit, so the change is there whole or not at all. `Archive::hasReceipt` tells.
class UnconfirmedChange : public ConnectionLost {
public:
    using ConnectionLost::ConnectionLost;

    std::string receipt;
    std::shared_ptr<const VisitWork> saved; ///< what `Archive::save` would have returned
};

namespace storage {
class Database;
class Memory;
class Server;
} // namespace storage

/// Where a series or a visit is moved to.
struct Place {
    PatientKey patient{};
    Eye eye = Eye::Unknown;
    std::optional<std::chrono::year_month_day> date;
};

struct Verification {
    int files = 0;
    bool isDatabaseSound = true;   ///< then only stored files are damaged, which needs no restore
    std::vector<Message> problems; ///< sentences; none when the archive is sound
};

/// Patients, their series, the work on them, and a log, in a folder or on a server. docs/archive.md describes it.
/// Wherever a function takes an archive's folder, it takes a ServerAddress too; the user is then the one in that.
///
/// Cheap to copy, and safe to use from several threads and programs at once. A change is on the disk, whole and logged,
/// when its function returns; if it throws, nothing has changed, unless that is an UnconfirmedChange. All throw those
/// above or InputError.
class Archive {
public:
    /// Opens an archive, and brings an older format up to date. A newer one is refused untouched, and a read-only
    /// one is brought up to date in memory.
    static Archive open(const std::filesystem::path& folder, std::string user = systemUser());

    /// The same, but makes one where the folder is absent or empty, or the server's database is empty.
    static Archive openOrCreate(const std::filesystem::path& folder, std::string user = systemUser());

    /// For one scan and one FAF that are only looked at: all that is imported joins one visit, and nothing reaches a
    /// disk. It lasts as long as a copy of it, and has no folder and no originals.
    static Archive inMemory();

    /// The variable RETINACAST_ARCHIVE, or else a folder among the user's application data.
    static std::filesystem::path defaultFolder();
    static std::string systemUser();

    const std::filesystem::path& folder() const { return m_folder; } ///< or an address, without its password
    const std::string& user() const { return m_user; }

    /// Then every change throws ArchiveFailure, but `note` and `keepDerived` do nothing.
    bool isReadOnly() const { return m_isReadOnly; }

    /// The same archive, for what must not write.
    Archive readOnly() const;

    bool isInMemory() const { return m_memory != nullptr; }
    storage::Memory* memory() const { return m_memory.get(); }

    bool isOnServer() const { return m_server != nullptr; }
    const std::shared_ptr<storage::Server>& server() const { return m_server; }

    /// False for someone whom a server's owner has not admitted, as of when it was opened. They can use no table.
    bool isStaff() const { return m_isStaff; }

    /// Whether the change with this receipt was made after all.
    bool hasReceipt(const std::string& receipt) const;

    /// The database's file, its address, or its name in memory. No two archives share it.
    std::filesystem::path databasePlace() const;

    /// Differs after every change by anyone. Cheap enough to poll, so that lists can follow other programs.
    std::int64_t changeCount() const;

    /// By name. Each word of `search` must occur in the identifier, the name or the birth date (as 1980-05-31),
    /// whatever the case and accents.
    std::vector<PatientRecord> patients(const std::string& search = {}, Excerpt excerpt = {}) const;
    int patientCount() const;
    PatientRecord patient(PatientKey key) const;
    std::optional<PatientRecord> patientWithId(const std::string& identifier) const;

    /// Right eye, left eye, unknown eye; each by date, with an unknown date last.
    std::vector<VisitRecord> visits(PatientKey patient) const;
    VisitRecord visit(VisitKey key) const;
    SeriesRecord series(SeriesKey key) const;

    /// Of each part in turn, newest first and without their contents.
    std::vector<Version> versions(VisitKey key) const;

    /// Worst first.
    std::vector<VisitRecord> worklist(Review review, Excerpt excerpt = {}) const;
    int visitCount(Review review) const;

    /// Newest first.
    std::vector<LogEntry> log(std::optional<PatientKey> patient = {}, Excerpt excerpt = {}) const;

    /// Adds an entry of one's own, such as for a report that was written. It must name no other patient.
    void note(const Message& what, std::optional<PatientKey> patient) const;

    // With the patient, eye, date and scale that the archive has now.
    Scan scan(SeriesKey key) const;
    Fundus picture(SeriesKey key) const;

    /// The stored original files, to be read only. They state the patient, eye and date as they did on import.
    /// Throws InputError if one is missing or damaged.
    std::vector<std::filesystem::path> originals(SeriesKey key) const;

    /// Writes a series' original files into an existing folder, under their own names, and returns them.
    std::vector<std::filesystem::path> copyOriginals(SeriesKey key, const std::filesystem::path& folder) const;

    /// What importing a series of this patient would ask, so that all can be asked before any is read.
    std::optional<IdentityQuestion> questionAbout(const Patient& stated) const;

    /// Reads a series and stores it with its original files. Of one that is there already, it replaces the stored
    /// files that are damaged. Throws IdentityQuestion and Cancelled too.
    Imported import(const ImportRequest& request, const Progress& progress = {}) const;

    /// The same for what was not read from a file.
    Imported add(const Decoded& series, const Destination& destination = {}) const;

    /// The identifier must be unused. Returns the new patient.
    PatientKey addPatient(const Patient& patient) const;

    /// Corrects the identifier, name or birth date. Throws EditConflict unless the patient is still `before`.
    void rename(PatientKey key, const Patient& before, const Patient& after) const;

    // Each of these takes the visit as the person saw it, and throws EditConflict if it has changed since.

    /// Work on a series goes with it; a new eye withdraws the lesion's approval. Returns the visit that it joined.
    VisitKey move(const VisitRecord& from, SeriesKey series, const Place& to) const;
    VisitKey move(const VisitRecord& from, const Place& to) const; ///< all its series

    /// Makes a scan or a picture the one that is analysed; a picture of unknown kind is thereby said to be a FAF.
    /// Work on the other one is kept.
    void choose(const VisitRecord& visit, SeriesKey series) const;

    /// Sets a picture's scale, which withdraws the approvals that depend on it. A scan's is set through its Analysis.
    void setPixelSize(const VisitRecord& visit, SeriesKey picture, PixelSize size,
                      ScaleSource source = ScaleSource::User) const;

    /// Makes an earlier version the current one again, with any approval of its figures. The one that it replaces
    /// stays.
    void restoreVersion(const VisitRecord& visit, VersionKey key) const;

    /// An ungradable visit counts nowhere. Its work and approvals are kept.
    void setUngradable(const VisitRecord& visit, bool ungradable, const std::string& reason = {}) const;

    /// Sets the least darkness for all visits of this visit's eye, later ones too. It decides their open proposals.
    void setProtocol(VisitKey visit, DarknessThresholds protocol) const;

    /// Removes every trace of the patient, also from the log. An original file that holds other patients too is
    /// removed; their series stay. The caller has asked for confirmation.
    void deletePatient(PatientKey key) const;

    // For workflow/StoredVisit.h and the batch.
    VisitWork work(VisitKey key, std::optional<VersionKey> inPlaceOfCurrent = {}) const;
    VisitWork save(const VisitChange& change) const; ///< throws EditConflict; the result has no contents
    std::vector<VisitKey> visitsNotAnalysedWith(const std::string& analysedWith,
                                                std::optional<PatientKey> patient = {}) const;
    void noteFailure(VisitKey key, const Message& cause) const;

    /// Results that can be made again: one per visit and `name` (lower-case letters and hyphens). `inputs` names all
    /// that it depends on, and nothing is returned for other inputs. A failure to keep one is ignored.
    std::optional<std::string> derived(VisitKey key, const std::string& name, const std::string& inputs) const;
    void keepDerived(VisitKey key, const std::string& name, const std::string& inputs,
                     const std::string& content) const;

    /// Checks the database, and every stored file against its hash.
    Verification verify(const Progress& progress = {}) const;

    /// Copies the archive as of one moment, checking each file, to an empty folder or database. The copy is an
    /// archive too, and appears whole or not at all. It lacks only the files that are missing or damaged here, for each
    /// of which a sentence is returned.
    std::vector<Message> backup(const std::filesystem::path& to, const Progress& progress = {}) const;

    /// The same from a backup, which stays untouched.
    static std::vector<Message> restore(const std::filesystem::path& backup, const std::filesystem::path& to,
                                        std::string user = systemUser(), const Progress& progress = {});

private:
    Archive(std::filesystem::path folder, std::string user) : m_folder(std::move(folder)), m_user(std::move(user)) {}

    /// Without `mayWrite` it stays untouched.
    static Archive openFolder(const std::filesystem::path& folder, std::string user, bool mayWrite);
    static Archive signIn(const std::filesystem::path& address, bool mayCreate);

    std::filesystem::path m_folder;
    std::string m_user;
    bool m_isReadOnly = false;
    bool m_isStaff = true;
    std::shared_ptr<storage::Server> m_server;
    std::shared_ptr<const storage::Database> m_copyInMemory; ///< it lasts as long as one connection to it
    std::shared_ptr<storage::Memory> m_memory;
};

} // namespace retinacast
