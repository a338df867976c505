#include "archive/Confirmations.h"

#include "archive/Visits.h"

namespace retinacast {

const char* storage::tableOfConfirmations() {
    return R"(CREATE TABLE confirmations (
        series BIGINT NOT NULL REFERENCES series ON DELETE CASCADE,
        patient BIGINT NOT NULL REFERENCES patients ON DELETE CASCADE, eye TEXT NOT NULL, PRIMARY KEY (series)))";
}

std::set<SeriesKey> confirmedSeriesOf(const Archive& archive, PatientKey patient) {
    const auto keys = storage::Snapshot(archive).column<SeriesKey>(
        "SELECT s.key FROM visits v JOIN series s ON s.visit = v.key JOIN confirmations c ON c.series = s.key AND "
        "c.patient = v.patient AND c.eye = v.eye WHERE v.patient = ?",
        patient);
    return {keys.begin(), keys.end()};
}

void setConfirmed(const Archive& archive, const VisitRecord& visit, std::span<const SeriesKey> series, bool confirmed) {
    storage::Change change(archive);
    const VisitRecord now = storage::unchangedVisit(change, visit.key, visit.revision).record;
    if (now.eye == Eye::Unknown) {
        throw InputError(explanationOf(Concern::UnknownEye));
    }
    for (const SeriesKey key : series) {
        const auto number = std::to_underlying(key);
        if (now.find(key) == nullptr) {
            throw EditConflict(Message("The visit has no series %1.", number));
        }
        change.run("DELETE FROM confirmations WHERE series = ?", key);
        if (confirmed) {
            change.run("INSERT INTO confirmations VALUES (?, ?, ?)", key, now.patientKey, now.eye);
        }
        change.log(confirmed ? Message("Confirmed that series %1 shows this eye.", number)
                             : Message("Took back that series %1 shows this eye.", number),
                   now.key);
    }
    storage::raiseRevision(change, now.key);
    storage::assess(change, now.key);
    change.commit();
}

} // namespace retinacast
