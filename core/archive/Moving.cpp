#include "archive/Moving.h"

#include "archive/Identity.h"
#include "archive/Patients.h"
#include "archive/Surveys.h"
#include "archive/Visits.h"

namespace retinacast {
namespace storage {
namespace {

/// The other patient is not named, since this entry would outlive their deletion.
void logMove(Change& change, const VisitRecord& from, SeriesKey series, const Place& to, VisitKey joined) {
    const auto number = std::to_underlying(series);
    if (to.patient != from.patientKey) {
        change.log(Message("Moved series %1 to another patient.", number), from.patientKey);
        change.log(Message("Moved series %1 here from another patient.", number), joined);
    }
    if (to.eye != from.eye) {
        change.log(Message("Changed the eye of series %1 from %2 to %3.", number, from.eye, to.eye), joined);
    }
    if (to.date != from.date) {
        change.log(Message("Changed the date of series %1 from %2 to %3.", number, from.date, to.date), joined);
    }
    if (to.patient == from.patientKey && to.eye == from.eye && to.date == from.date) {
        change.log(Message("Gave series %1 a visit of its own.", number), joined);
    }
}

} // namespace

VisitKey moveSeries(Change& change, const VisitRecord& from, std::span<const SeriesKey> series, const Place& to) {
    patientRecord(change, to.patient); // throws when they are gone
    const bool whole = series.size() == from.series.size();
    const std::optional<VisitKey> existing = findVisit(change, to);
    if (existing == from.key ||
        (whole && to.patient == from.patientKey && to.eye == from.eye && to.date == from.date)) {
        return from.key;
    }
    forgetFindings(change, from.patientKey);
    // Before the commit, so that nothing made from these series can stay behind under another patient.
    if (change.isOnServer()) {
        change.run("DELETE FROM derived WHERE visit = ?", from.key);
    } else if (!change.archive().isInMemory()) {
        std::filesystem::remove_all(derivedFolder(change.archive().folder(), from.key));
    }
    const VisitKey joined = whole && !existing ? from.key : findOrAddVisit(change, to);
    if (joined == from.key) {
        change.run("UPDATE visits SET patient = ?, eye = ?, date = ? WHERE key = ?", to.patient, to.eye, to.date,
                   joined);
    }
    if (to.patient != from.patientKey) { // a wrong answer may have put it there, and must not be followed again
        // What its files call the patient is another person's name, whose originals must outlive this one's deletion.
        for (const SeriesKey key : series) {
            change.run("DELETE FROM aliases WHERE patient = ? AND confirmed = 1 AND EXISTS (SELECT 1 FROM originals o "
                       "JOIN mentions m ON m.content = o.content WHERE o.series = ? AND "
                       "m.identifier = aliases.identifier AND m.name = aliases.name AND m.born IS NOT DISTINCT FROM "
                       "aliases.born)",
                       from.patientKey, key);
        }
        change.run("UPDATE aliases SET confirmed = 0 WHERE patient = ?", from.patientKey);
    }
    for (const SeriesKey key : series) {
        change.run("UPDATE series SET visit = ?, picked = CASE WHEN picked < 0 THEN -1 ELSE 0 END WHERE key = ? AND "
                   "visit <> ?",
                   joined, key, joined);
        if (to.date != from.date) {
            change.run("UPDATE series SET date = ?, second_of_day = NULL, utc_offset_minutes = NULL "
                       "WHERE key = ? AND date IS DISTINCT FROM ?",
                       to.date, key, to.date);
        }
        logMove(change, from, key, to, joined);
        if (to.eye != from.eye) {
            withdrawApproval(change, seriesRecord(change, key), Part::Lesion);
        }
    }
    raiseRevision(change, from.key);
    if (joined == from.key) {
        assess(change, joined);
    } else {
        chooseSeries(change, from.key);
        chooseSeries(change, joined);
    }
    rankEyes(change, from.patientKey);
    return joined;
}

} // namespace storage

using namespace storage;

namespace {

/// Moves one series, or else all, of a visit that is still as it was seen, and commits.
VisitKey commitMove(Change& change, const VisitRecord& from, std::optional<SeriesKey> series, const Place& to) {
    const VisitRecord now = unchangedVisit(change, from.key, from.revision).record;
    if (series && now.find(series) == nullptr) {
        throw EditConflict(Message("The visit has no series %1.", std::to_underlying(*series)));
    }
    if (!series && keysOf(now) != keysOf(from)) {
        throw EditConflict(Message("Someone else has changed this visit meanwhile, so your change was not saved."));
    }
    const VisitKey joined = moveSeries(change, now, series ? std::vector{*series} : keysOf(now), to);
    change.commit();
    return joined;
}

} // namespace

VisitKey Archive::move(const VisitRecord& from, SeriesKey series, const Place& to) const {
    Change change(*this);
    return commitMove(change, from, series, to);
}

VisitKey Archive::move(const VisitRecord& from, const Place& to) const {
    Change change(*this);
    return commitMove(change, from, std::nullopt, to);
}

VisitKey moveToNewPatient(const Archive& archive, const VisitRecord& from, std::optional<SeriesKey> series,
                          const Patient& patient, Place to) {
    Change change(archive);
    to.patient = insertPatient(change, tidied(patient));
    return commitMove(change, from, series, to);
}

} // namespace retinacast
