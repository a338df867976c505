#include "archive/Visits.h"

#include "archive/Packing.h"
#include "archive/Patients.h"

namespace retinacast {
namespace storage {
namespace {

std::vector<SeriesRecord> seriesWhere(Database& database, const std::string& column, auto key) {
    std::vector<SeriesRecord> found;
    for (Row& row : database.run(
             "SELECT identifier, name, born, eye, s.key, visit, modality, simulated, format, pattern, bscans, height, "
             "width, scale_source, s.date, second_of_day, utc_offset_minutes, axial_um, x_um, y_um FROM series s "
             "JOIN visits v ON v.key = visit JOIN patients p ON p.key = patient WHERE " +
                 column + " = ? ORDER BY s.key",
             key)) {
        SeriesRecord& series = found.emplace_back();
        series.acquisition.patient = patientIn(row);
        row.takeInto(series.acquisition.eye, series.key, series.visit, series.modality, series.acquisition.simulated,
                     series.format, series.pattern, series.bscans, series.rows, series.columns, series.scaleSource);
        Timestamp time{};
        ScanSpacing spacing;
        const auto date = row.take<std::optional<Date>>();
        row.takeInto(time.timeOfDay, time.utcOffset, spacing.axialUm, spacing.lateralUm, spacing.betweenUm);
        if (date) {
            time.date = *date;
            series.acquisition.acquired = time;
        }
        if (spacing.lateralUm > 0 && series.isScan()) {
            series.spacing = spacing;
        } else if (spacing.lateralUm > 0) {
            series.pixelSize = spacing.enFace();
        }
    }
    return found;
}

VisitRecord bareVisit(Database& database, VisitKey key) {
    std::vector<Row> rows = database.run(
        "SELECT identifier, name, born, patient, eye, date, scan, faf, revision, review, badness, ungradable_reason, "
        "ungradable_by, ungradable_at, failure, concerns FROM visits v JOIN patients p ON p.key = patient WHERE v.key "
        "= ?",
        key);
    if (rows.empty()) {
        throw EditConflict(Message("The visit is no longer in the archive; it was moved or deleted."));
    }
    Row& row = rows.front();
    VisitRecord visit;
    visit.key = key;
    visit.patient = patientIn(row);
    row.takeInto(visit.patientKey, visit.eye, visit.date, visit.scan, visit.faf, visit.revision, visit.review,
                 visit.badness, visit.ungradableReason);
    visit.markedUngradable = signatureIn(row);
    visit.failure = row.take<std::optional<std::string>>().transform(unpackedMessage);
    static_assert(Concern{7} == Concern::DoubtfulLines, "concerns are stored as bits, so new ones go last");
    for (auto bits = row.take<unsigned>(); bits != 0; bits &= bits - 1) {
        visit.concerns.insert(static_cast<Concern>(std::countr_zero(bits)));
    }
    return visit;
}

std::vector<VisitRecord> visitsWith(Database& database, const std::vector<VisitKey>& keys) {
    std::vector<VisitRecord> visits;
    visits.reserve(keys.size());
    for (const VisitKey key : keys) {
        visits.push_back(visitWork(database, key).record);
    }
    return visits;
}

} // namespace

SeriesRecord seriesRecord(Database& database, SeriesKey key) {
    std::vector<SeriesRecord> found = seriesWhere(database, "s.key", key);
    if (found.empty()) {
        throw EditConflict(Message("The archive has no series %1.", std::to_underlying(key)));
    }
    return std::move(found.front());
}

VisitWork visitWork(Database& database, VisitKey key) {
    VisitWork visit;
    VisitRecord& record = visit.record = bareVisit(database, key);
    record.series = seriesWhere(database, "visit", key);
    for (Row& row : database.run("SELECT ddaf_darkness, qdaf_darkness FROM protocols WHERE patient = ? AND eye = ?",
                                 record.patientKey, record.eye)) {
        row.takeInto(record.protocol.ddaf, record.protocol.qdaf);
    }
    const auto hashOf = [&](std::optional<SeriesKey> series) {
        return database.first<std::string>("SELECT content FROM series WHERE key = ?", series).value_or("");
    };
    visit.scanHash = hashOf(record.scan);
    visit.fafHash = hashOf(record.faf);
    for (const Part part : allParts) {
        const std::optional<Work> work =
            placeOf(record, part).and_then([&](WorkPlace place) { return currentWork(database, place); });
        if (work) {
            visit.parts[part] = *work;
            record.values.insert_range(work->values);
            if (work->approval) {
                record.approvals[part] = *work->approval;
            }
        }
    }
    return visit;
}

VisitWork unchangedVisit(Database& database, VisitKey key, std::int64_t revision) {
    VisitWork visit = visitWork(database, key);
    if (visit.record.revision != revision) {
        throw EditConflict(Message("Someone else has changed this visit meanwhile, so your change was not saved."));
    }
    return visit;
}

std::optional<VisitKey> findVisit(Database& database, const Place& place) {
    return database.first<VisitKey>(
        "SELECT key FROM visits WHERE patient = ? AND eye = ? AND date = ? AND eye <> 'unknown'", place.patient,
        place.eye, place.date);
}

VisitKey findOrAddVisit(Change& change, const Place& place) {
    const std::optional<VisitKey> found = findVisit(change, place);
    return found ? *found
                 : change
                       .first<VisitKey>("INSERT INTO visits (patient, eye, date) VALUES (?, ?, ?) RETURNING key",
                                        place.patient, place.eye, place.date)
                       .value();
}

void raiseRevision(Change& change, VisitKey key) {
    change.run("UPDATE visits SET revision = revision + 1, analysed_with = '', failure = NULL WHERE key = ?", key);
}

std::vector<SeriesKey> keysOf(const VisitRecord& visit) {
    std::vector<SeriesKey> keys;
    std::ranges::transform(visit.series, std::back_inserter(keys), &SeriesRecord::key);
    return keys;
}

} // namespace storage

using namespace storage;

std::vector<VisitRecord> Archive::visits(PatientKey patient) const {
    Snapshot snapshot(*this);
    return visitsWith(snapshot,
                      snapshot.column<VisitKey>(
                          "SELECT key FROM visits WHERE patient = ? ORDER BY eye, date NULLS LAST, key", patient));
}

VisitRecord Archive::visit(VisitKey key) const {
    Snapshot snapshot(*this);
    return visitWork(snapshot, key).record;
}

SeriesRecord Archive::series(SeriesKey key) const {
    Snapshot snapshot(*this);
    return seriesRecord(snapshot, key);
}

std::vector<VisitRecord> Archive::worklist(Review review, Excerpt excerpt) const {
    Snapshot snapshot(*this);
    return visitsWith(snapshot, snapshot.column<VisitKey>(
                                    "SELECT key FROM visits WHERE review = ? ORDER BY eye_badness DESC, patient, eye, "
                                    "date NULLS LAST, key LIMIT ? OFFSET ?",
                                    review, excerpt.limit, excerpt.offset));
}

int Archive::visitCount(Review review) const {
    return Snapshot(*this).first<int>("SELECT count(*) FROM visits WHERE review = ?", review).value();
}

} // namespace retinacast
