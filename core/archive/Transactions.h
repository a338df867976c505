#pragma once

#include "archive/Incoming.h"

namespace retinacast::storage {

/// A folder gives a member of an open trial nothing but their desk. A server sees to that itself.
enum class Access { Whole, Desk };

/// The archive as of one moment, with the files that it then had for this thread to read.
class Snapshot : public Database {
public:
    explicit Snapshot(const Archive& archive, Access access = Access::Whole)
        : Snapshot(archive, false, nullptr, access) {}
    ~Snapshot();
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;

    /// The one that this thread began last on the archive's server, and that still lives.
    static Snapshot* latestOn(const Archive& archive);

    std::int64_t changeCount();
    std::int64_t deletions() const { return m_deletions; } ///< of patients, ever; only on a server

protected:
    Snapshot(const Archive& archive, bool writes, Incoming* incoming, Access access);

    std::chrono::sys_seconds began() const { return m_began; } ///< by the server's clock, where there is one

private:
    void beginOnServer(bool writes, Incoming* incoming);

    std::int64_t m_changes = 0;
    std::int64_t m_deletions = 0;
    std::chrono::sys_seconds m_began;
};

/// The write lock and a transaction, which is rolled back unless it is committed.
class Change : public Snapshot {
public:
    /// Publishes what is `incoming`, which must outlive this.
    explicit Change(const Archive& archive, Incoming* incoming = nullptr, Access access = Access::Whole);
    ~Change();
    Change(const Change&) = delete;
    Change& operator=(const Change&) = delete;

    const Archive& archive() const { return m_archive; }
    const Signature& signature() const { return m_signature; }

    void log(const Message& what, std::optional<PatientKey> patient = {});
    void log(const Message& what, VisitKey visit);

    /// Has the file removed after the commit, unless a row still names it.
    void release(const std::string& hash) { m_released.push_back(hash); }

    void commit(); ///< throws UnconfirmedChange too

private:
    void commitOnServer();
    void removeUnused(const std::vector<std::string>& hashes) noexcept;

    Archive m_archive;
    Signature m_signature;
    std::vector<std::string> m_published;
    std::vector<std::string> m_released;
};

/// Removes the files that nothing names. After a deletion, it also rebuilds the database without a trace of the rows.
void purge(const Archive& archive);

} // namespace retinacast::storage
