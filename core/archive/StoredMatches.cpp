#include "archive/StoredMatches.h"

#include "archive/Visits.h"

namespace retinacast {
using namespace storage;
namespace {

constexpr const char* matchesOfOneEye = "SELECT m.fixed, m.moving, m.inputs, m.registration FROM matches m "
                                        "JOIN series f ON f.key = m.fixed JOIN visits fv ON fv.key = f.visit "
                                        "JOIN series s ON s.key = m.moving JOIN visits sv ON sv.key = s.visit "
                                        "WHERE fv.patient = sv.patient AND fv.eye = sv.eye AND ";

std::vector<Match> matchesWhere(Database& database, const std::string& condition, const auto&... arguments) {
    std::vector<Match> matches;
    for (Row& row : database.run(matchesOfOneEye + condition + " ORDER BY m.fixed, m.moving", arguments...)) {
        Match& match = matches.emplace_back();
        row.takeInto(match.fixed, match.moving, match.inputs);
        const QByteArray text = QByteArray::fromStdString(row.take<std::string>());
        unpack(QByteArray::fromBase64(text).toStdString(), match.registration);
    }
    return matches;
}

void writeMatch(Change& change, const Match& match) {
    change.run("INSERT INTO matches (fixed, moving, by_person, inputs, registration) VALUES (?, ?, ?, ?, ?) "
               "ON CONFLICT (fixed, moving, by_person) DO UPDATE SET "
               "inputs = excluded.inputs, registration = excluded.registration",
               match.fixed, match.moving, match.isPersons() ? 1 : 0, match.inputs,
               QByteArray::fromStdString(packed(match.registration)).toBase64().toStdString());
}

/// Removes them, and returns them with `fixed` as their fixed side.
OwnLandmarks takeLandmarks(Change& change, SeriesKey fixed, SeriesKey moving) {
    OwnLandmarks taken;
    for (const auto& [first, second] : {std::pair(fixed, moving), {moving, fixed}}) {
        for (Match& match : matchesWhere(change, "by_person = 1 AND m.fixed = ? AND m.moving = ?", first, second)) {
            taken = (first == fixed ? match.registration : reversed(match.registration)).landmarks;
        }
        change.run("DELETE FROM matches WHERE by_person = 1 AND fixed = ? AND moving = ?", first, second);
    }
    return taken;
}

} // namespace

const char* storage::tableOfMatches() {
    return R"(CREATE TABLE matches (
        key INTEGER PRIMARY KEY AUTOINCREMENT, fixed BIGINT NOT NULL REFERENCES series ON DELETE CASCADE,
        moving BIGINT NOT NULL REFERENCES series ON DELETE CASCADE, by_person INTEGER NOT NULL,
        inputs TEXT NOT NULL, registration TEXT NOT NULL, UNIQUE (fixed, moving, by_person)))";
}

const char* storage::indexOfMatches() {
    return "CREATE INDEX matches_by_moving ON matches (moving)";
}

std::vector<Match> storedMatches(const Archive& archive, PatientKey patient) {
    Snapshot snapshot(archive);
    return matchesWhere(snapshot, "fv.patient = ?", patient);
}

std::vector<Match> personsMatches(const Archive& archive, PatientKey patient) {
    Snapshot snapshot(archive);
    return matchesWhere(snapshot, "by_person = 1 AND fv.patient = ?", patient);
}

void keepMatches(const Archive& archive, std::span<const Match> found) try {
    if (found.empty() || archive.isReadOnly()) {
        return;
    }
    Change change(archive);
    for (const Match& match : found) {
        if (change.first<int>("SELECT count(*) FROM series WHERE key IN (?, ?)", match.fixed, match.moving) == 2) {
            writeMatch(change, match);
        }
    }
    change.commit();
} catch (const ArchiveFailure&) {
    return; // they are found again
}

void replaceLandmarks(const Archive& archive, SeriesKey fixed, SeriesKey moving, const OwnLandmarks& before,
                      const OwnLandmarks& after) {
    Change change(archive);
    const VisitRecord onto = visitWork(change, seriesRecord(change, fixed).visit).record;
    const VisitRecord placed = visitWork(change, seriesRecord(change, moving).visit).record;
    if (onto.patientKey != placed.patientKey || onto.eye != placed.eye ||
        takeLandmarks(change, fixed, moving) != before) {
        throw EditConflict(Message("Someone else has changed this visit meanwhile, so your change was not saved."));
    }
    if (after) {
        Match match{fixed, moving, {}, {}};
        match.registration.source = Registration::Source::Landmarks;
        match.registration.landmarks = *after;
        writeMatch(change, match);
    }
    change.log(after ? Message("Registered it to the visit of %1 by hand; landmarks: %2.", onto.date, after->size())
                     : Message("Gave up the landmarks to the visit of %1.", onto.date),
               placed.key);
    // The batch looks again. The revision stays, since no edit of the visit's own work rests on this.
    change.run("UPDATE visits SET analysed_with = '' WHERE key = ?", placed.key);
    change.commit();
}

} // namespace retinacast
