#include "archive/Visits.h"

#include "archive/Packing.h"
#include "archive/Patients.h"
#include "archive/VisitLists.h"

namespace retinacast {
namespace storage {
namespace {

/// Each with the hash of its content.
std::vector<std::pair<SeriesRecord, std::string>> seriesWhere(Database& database, const std::string& condition) {
    std::vector<std::pair<SeriesRecord, std::string>> found;
    for (Row& row : database.run(
             "SELECT identifier, name, born, eye, s.key, visit, modality, simulated, format, pattern, bscans, height, "
             "width, scale_source, s.date, second_of_day, utc_offset_minutes, axial_um, x_um, y_um, content FROM "
             "series s "
             "JOIN visits v ON v.key = visit JOIN patients p ON p.key = patient WHERE " +
             condition + " ORDER BY s.key")) {
        auto& [series, hash] = found.emplace_back();
        series.acquisition.patient = patientIn(row);
        row.takeInto(series.acquisition.eye, series.key, series.visit, series.modality, series.acquisition.simulated,
                     series.format, series.pattern, series.bscans, series.rows, series.columns, series.scaleSource);
        Timestamp time{};
        ScanSpacing spacing;
        const auto date = row.take<std::optional<Date>>();
        row.takeInto(time.timeOfDay, time.utcOffset, spacing.axialUm, spacing.lateralUm, spacing.betweenUm, hash);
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

constexpr const char* visitColumns =
    "v.key, identifier, name, born, v.patient, v.eye, date, scan, faf, revision, review, badness, ungradable_reason, "
    "ungradable_by, ungradable_at, failure, concerns";

VisitRecord bareVisit(Row& row) {
    VisitRecord visit;
    visit.key = row.take<VisitKey>();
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

void addCurrentWork(VisitWork& visit, const std::map<WorkPlace, Work>& works) {
    for (const Part part : allParts) {
        if (const std::optional<WorkPlace> place = placeOf(visit.record, part); place && works.contains(*place)) {
            const Work& work = visit.parts[part] = works.at(*place);
            visit.record.values.insert_range(work.values);
            if (work.approval) {
                visit.record.approvals[part] = *work.approval;
            }
        }
    }
}

std::vector<VisitRecord> visitsWith(Database& database, const std::vector<VisitKey>& keys) {
    std::map<VisitKey, VisitWork> found = visitWorks(database, keys);
    std::vector<VisitRecord> visits;
    visits.reserve(keys.size());
    for (const VisitKey key : keys) {
        visits.push_back(std::move(found.at(key).record));
    }
    return visits;
}

} // namespace

SeriesRecord seriesRecord(Database& database, SeriesKey key) {
    auto found = seriesWhere(database, "s.key IN " + listOf(std::array{key}));
    if (found.empty()) {
        throw EditConflict(Message("The archive has no series %1.", std::to_underlying(key)));
    }
    return std::move(found.front().first);
}

std::map<VisitKey, VisitWork> visitWorks(Database& database, std::span<const VisitKey> keys) {
    std::map<VisitKey, VisitWork> visits;
    for (Row& row : database.run(std::string("SELECT ddaf_darkness, qdaf_darkness, ") + visitColumns +
                                 " FROM visits v JOIN patients p ON p.key = v.patient LEFT JOIN protocols o ON "
                                 "o.patient = v.patient AND o.eye = v.eye WHERE v.key IN " +
                                 listOf(keys))) {
        const auto ddaf = row.take<std::optional<double>>();
        const auto qdaf = row.take<std::optional<double>>();
        VisitRecord record = bareVisit(row);
        record.protocol.ddaf = ddaf.value_or(record.protocol.ddaf);
        record.protocol.qdaf = qdaf.value_or(record.protocol.qdaf);
        visits[record.key].record = record;
    }
    std::vector<SeriesKey> seriesKeys;
    for (auto& [series, hash] : seriesWhere(database, "visit IN " + listOf(keys))) {
        VisitWork& visit = visits.at(series.visit);
        if (series.key == visit.record.scan || series.key == visit.record.faf) {
            (series.key == visit.record.scan ? visit.scanHash : visit.fafHash) = hash;
        }
        seriesKeys.push_back(series.key);
        visit.record.series.push_back(std::move(series));
    }
    const std::map<WorkPlace, Work> works = currentWorkOn(database, seriesKeys);
    for (auto& [key, visit] : visits) {
        addCurrentWork(visit, works);
    }
    return visits;
}

VisitWork visitWork(Database& database, VisitKey key) {
    std::map<VisitKey, VisitWork> found = visitWorks(database, {&key, 1});
    if (found.empty()) {
        throw EditConflict(Message("The visit is no longer in the archive; it was moved or deleted."));
    }
    return std::move(found.at(key));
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

std::vector<VisitRecord> visitsOfPatients(const Archive& archive, std::span<const PatientKey> patients) {
    Snapshot snapshot(archive);
    return visitsWith(snapshot,
                      snapshot.column<VisitKey>("SELECT key FROM visits WHERE patient IN " + listOf(patients) +
                                                " ORDER BY patient, eye, date NULLS LAST, key"));
}

std::vector<VisitRecord> Archive::visits(PatientKey patient) const {
    return visitsOfPatients(*this, {&patient, 1});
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
