#include "archive/Transactions.h"

#include "archive/Packing.h"
#include "archive/Schema.h"

namespace retinacast::storage {
namespace {

const char* beginningOfChange(const Archive& archive) {
    requireWritable(archive);
    return "BEGIN IMMEDIATE";
}

} // namespace

Snapshot::Snapshot(const Archive& archive, const char* begin) : Database(archive.databasePlace()) {
    run("PRAGMA synchronous = EXTRA");
    run(begin);
    versionOf(*this); // a newer program may have migrated it meanwhile
}

Change::Change(const Archive& archive, Incoming* incoming)
    : Snapshot(archive, beginningOfChange(archive)), m_archive(archive),
      m_signature{archive.user(), std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())},
      m_published(incoming != nullptr ? incoming->publish() : std::vector<std::string>()) {}

Change::~Change() {
    removeUnused(m_published);
}

void Change::log(const Message& what, std::optional<PatientKey> patient) {
    run("INSERT INTO log (time, \"user\", what, patient) VALUES (?, ?, ?, ?)", m_signature.time, m_signature.user,
        packedMessage(what), patient);
}

void Change::log(const Message& what, VisitKey visit) {
    run("INSERT INTO log (time, \"user\", what, patient, visit, eye, date) "
        "SELECT ?, ?, ?, patient, key, eye, date FROM visits WHERE key = ?",
        m_signature.time, m_signature.user, packedMessage(what), visit);
}

void Change::commit() {
    run("UPDATE state SET changes = changes + 1");
    run("COMMIT");
    m_published.clear();
    removeUnused(m_released);
}

void Change::removeUnused(const std::vector<std::string>& hashes) noexcept {
    if (hashes.empty()) {
        return;
    }
    try {
        run("SAVEPOINT ending"); // so that there is a transaction to end, whether or not an error ended ours
        run("ROLLBACK");
        run("BEGIN IMMEDIATE");
        for (const std::string& hash : hashes) {
            removeIfUnused(*this, m_archive, hash);
        }
        run("ROLLBACK");
    } catch (const std::exception&) {
        return; // an unused file does no harm, and the next purge takes it
    }
}

void purge(const Archive& archive) {
    Change change(archive);
    const auto deletions = change.first<int>("SELECT purge_due FROM state").value();
    removeAllUnused(change, archive.folder());
    change.run("ROLLBACK");
    if (deletions > 0) {
        change.run("VACUUM");
        change.run("UPDATE state SET purge_due = 0 WHERE purge_due = ?", deletions);
    }
}

} // namespace retinacast::storage
