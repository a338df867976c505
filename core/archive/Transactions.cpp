#include "archive/Transactions.h"

#include "archive/Packing.h"
#include "archive/Schema.h"
#include "archive/Server.h"
#include "archive/TrialSchema.h"

namespace retinacast::storage {
namespace {

thread_local std::vector<Snapshot*> livingSnapshots;

const Archive& writable(const Archive* archive) {
    requireWritable(*archive);
    return *archive;
}

} // namespace

Snapshot::Snapshot(const Archive& archive, bool writes, Incoming* incoming, Access access) : Database(archive) {
    if (isOnServer()) {
        beginOnServer(writes, incoming);
        livingSnapshots.push_back(this);
        return;
    }
    run("PRAGMA synchronous = EXTRA");
    run(writes ? "BEGIN IMMEDIATE" : "BEGIN");
    versionOf(*this); // a newer program may have migrated it meanwhile
    if (access == Access::Whole) {
        refuseGrader(*this, archive.user());
    }
    m_began = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

void Snapshot::beginOnServer(bool writes, Incoming* incoming) {
    // A change sees all that was committed before it got the lock. A desk that vanishes must not keep that lock.
    begin(writes ? "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s'"
                 : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    if (incoming != nullptr) {
        incoming->send(*this);
    }
    Row state = run(std::string(writes ? "SELECT retinacast_lock(); " : "") +
                    "SELECT retinacast_format(), changes, deletions, "
                    "floor(extract(epoch FROM clock_timestamp()))::bigint FROM retinacast_state()")
                    .front();
    requireKnownVersion(*this, state.take<int>());
    state.takeInto(m_changes, m_deletions, m_began);
    server()->cache().forgetAllBut(m_deletions);
}

Snapshot::~Snapshot() {
    std::erase(livingSnapshots, this);
}

Snapshot* Snapshot::latestOn(const Archive& archive) {
    const auto found =
        std::ranges::find(livingSnapshots.rbegin(), livingSnapshots.rend(), archive.server().get(), &Snapshot::server);
    return found == livingSnapshots.rend() ? nullptr : *found;
}

std::int64_t Snapshot::changeCount() {
    return isOnServer() ? m_changes : first<std::int64_t>("SELECT changes FROM state").value();
}

Change::Change(const Archive& archive, Incoming* incoming, Access access)
    : Snapshot(writable(&archive), true, incoming, access), m_archive(archive), m_signature{archive.user(), began()},
      m_published(incoming != nullptr ? incoming->publish(*this) : std::vector<std::string>()) {}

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

void Change::commitOnServer() {
    m_released.append_range(m_published);
    std::string released;
    for (const std::string& hash : m_released) {
        released += hash + ' ';
    }
    const std::string receipt = randomDigits();
    run("SELECT retinacast_finish(?, ?)", receipt, released);
    try {
        run("COMMIT");
    } catch (const ConnectionLost&) {
        try {
            if (m_archive.hasReceipt(receipt)) {
                return;
            }
        } catch (const ArchiveFailure&) {
            UnconfirmedChange doubt(file(), Message("was lost while it stored a change, which is now there whole or "
                                                    "not at all."));
            doubt.receipt = receipt;
            throw std::move(doubt);
        }
        throw;
    }
}

void Change::commit() {
    if (isOnServer()) {
        commitOnServer();
        return;
    }
    run("UPDATE state SET changes = changes + 1");
    run("COMMIT");
    m_published.clear();
    removeUnused(m_released);
}

void Change::removeUnused(const std::vector<std::string>& hashes) noexcept {
    if (hashes.empty() || isOnServer()) { // there, files are part of the transaction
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
