#pragma once

#include "archive/Files.h"

namespace retinacast::storage {

/// The archive as of one moment. No change is committed, and so no file removed, while it lives.
class Snapshot : public Database {
public:
    explicit Snapshot(const Archive& archive) : Snapshot(archive, "BEGIN") {}

protected:
    Snapshot(const Archive& archive, const char* begin);
};

/// The write lock and a transaction, which is rolled back unless it is committed.
class Change : public Snapshot {
public:
    /// Publishes what is `incoming`, which must outlive this.
    explicit Change(const Archive& archive, Incoming* incoming = nullptr);
    ~Change();
    Change(const Change&) = delete;
    Change& operator=(const Change&) = delete;

    const Archive& archive() const { return m_archive; }
    const Signature& signature() const { return m_signature; }

    void log(const Message& what, std::optional<PatientKey> patient = {});
    void log(const Message& what, VisitKey visit);

    /// Has the file removed after the commit, unless a row still names it.
    void release(const std::string& hash) { m_released.push_back(hash); }

    void commit();

private:
    void removeUnused(const std::vector<std::string>& hashes) noexcept;

    Archive m_archive;
    Signature m_signature;
    std::vector<std::string> m_published;
    std::vector<std::string> m_released;
};

/// Removes the files that nothing names. After a deletion, it also rebuilds the database without a trace of the rows.
void purge(const Archive& archive);

} // namespace retinacast::storage
