#include "archive/Surveys.h"

#include "archive/Confirmations.h"
#include "archive/Packing.h"
#include "archive/Transactions.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr std::array<std::string_view, 13> suspicionNames{
    "fellow-eye", "other-eye",  "contested", "unmatched",       "disc-side",        "scale",           "dates",
    "shrinkage",  "lost-focus", "jump",      "faf-against-oct", "doubtful-regions", "doubtful-b-scans"};

/// On the scale of VisitRecord::badness, whose top third is for what gives no figures. Doubt counts there already.
double badnessOfFinding(const Finding& finding) {
    if (finding.suspicion >= Suspicion::DoubtfulRegions) {
        return 0;
    }
    return finding.isLeftOut ? 1 : 0.66 - 0.02 * std::to_underlying(finding.suspicion);
}

std::string inputsNow(storage::Database& database, PatientKey patient) {
    return database.first<std::string>("SELECT inputs FROM survey_inputs WHERE patient = ?", patient).value_or("");
}

bool hasCurrentSurvey(storage::Database& database, PatientKey patient) {
    return database.finds("SELECT 1 FROM current_surveys WHERE patient = ? AND version = ?", patient,
                          RETINACAST_VERSION);
}

} // namespace

namespace storage {

template <>
inline constexpr int namedValues<Suspicion> = suspicionNames.size();

std::vector<const char*> surveyStatements() {
    return {
        // Keys and revisions only rise, and changed work or entries get new keys, so their sums tell of any change.
        R"(CREATE VIEW survey_inputs AS SELECT p.key AS patient, coalesce(p.born, '')
            || (SELECT ' ' || count(*) || ':' || coalesce(sum(v.key), 0) || ':' || coalesce(sum(v.revision), 0)
                FROM visits v WHERE v.patient = p.key)
            || (SELECT ' ' || count(*) || ':' || coalesce(sum(r.key), 0) FROM visits v JOIN series s ON s.visit = v.key
                JOIN results r ON r.series = s.key WHERE v.patient = p.key AND r.is_current = 1 AND r.reading = 0)
            || (SELECT ' ' || count(*) || ':' || coalesce(sum(m.key), 0) FROM visits v JOIN series s ON s.visit = v.key
                JOIN matches m ON m.moving = s.key WHERE v.patient = p.key AND m.by_person = 1)
            || (SELECT ' ' || count(*) || ':' || coalesce(sum(o.key), 0) FROM observations o
                WHERE o.patient = p.key AND o.code <> 'comment')
            || coalesce((SELECT ' ' || rate || ':' || spread || ':' || fellow_correlation || ':' || error
                FROM population), '') AS inputs
            FROM patients p)",
        R"(CREATE TABLE surveys (
            patient BIGINT NOT NULL REFERENCES patients ON DELETE CASCADE, inputs TEXT NOT NULL,
            version TEXT NOT NULL, PRIMARY KEY (patient)))",
        R"(CREATE VIEW current_surveys AS SELECT s.patient, s.version FROM surveys s
            JOIN survey_inputs i ON i.patient = s.patient AND i.inputs = s.inputs)",
        R"(CREATE TABLE findings (
            visit BIGINT NOT NULL REFERENCES visits ON DELETE CASCADE, number INTEGER NOT NULL,
            suspicion TEXT NOT NULL, words TEXT NOT NULL, series BIGINT, is_left_out INTEGER NOT NULL,
            badness DOUBLE PRECISION NOT NULL, PRIMARY KEY (visit, number)))",
        tableOfConfirmations(),

        "ALTER TABLE visits ADD COLUMN eye_badness DOUBLE PRECISION NOT NULL DEFAULT 0",
        R"(UPDATE visits SET eye_badness = (SELECT max(v.badness) FROM visits v
            WHERE v.patient = visits.patient AND v.eye = visits.eye AND v.review = visits.review))",
        "DROP INDEX visits_by_badness",
        "CREATE INDEX visits_by_eye_badness ON visits (review, eye_badness DESC, patient, eye)",
    };
}

void rankEyes(Change& change, PatientKey patient) {
    change.run("UPDATE visits SET eye_badness = (SELECT max(CASE WHEN f.badness > v.badness THEN f.badness ELSE "
               "v.badness END) FROM visits v LEFT JOIN findings f ON f.visit = v.key WHERE v.patient = visits.patient "
               "AND v.eye = visits.eye AND v.review = visits.review) WHERE patient = ?",
               patient);
}

void forgetFindings(Change& change, PatientKey patient) {
    change.run("DELETE FROM findings WHERE visit IN (SELECT key FROM visits WHERE patient = ?)", patient);
    change.run("DELETE FROM surveys WHERE patient = ?", patient);
    change.run("DELETE FROM cohort_figures WHERE patient = ?", patient);
}

} // namespace storage

std::string_view nameOf(Suspicion suspicion) {
    return suspicionNames.at(static_cast<std::size_t>(suspicion));
}

std::string surveyInputsOf(const Archive& archive, PatientKey patient) {
    storage::Snapshot snapshot(archive);
    return inputsNow(snapshot, patient);
}

bool needsSurvey(const Archive& archive, PatientKey patient) {
    storage::Snapshot snapshot(archive);
    return !archive.isReadOnly() && !hasCurrentSurvey(snapshot, patient);
}

void storeSurvey(const Archive& archive, const Survey& survey) {
    if (!needsSurvey(archive, survey.patient)) {
        return;
    }
    storage::Change change(archive);
    if (inputsNow(change, survey.patient) != survey.inputs) {
        return;
    }
    storage::forgetFindings(change, survey.patient);
    for (int number = 0; const Finding& finding : survey.findings) {
        change.run("INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?)", finding.visit, number++, finding.suspicion,
                   packedMessage(finding.words), finding.series, finding.isLeftOut, badnessOfFinding(finding));
    }
    storage::rankEyes(change, survey.patient);
    // Whatever else a survey stores goes above this line, so that it does not count as a later change.
    change.run("INSERT INTO surveys SELECT patient, inputs, ? FROM survey_inputs WHERE patient = ?", RETINACAST_VERSION,
               survey.patient);
    change.commit();
}

std::vector<PatientKey> patientsToSurvey(const Archive& archive, bool analysedOnly) {
    return storage::Snapshot(archive).column<PatientKey>(
        "SELECT p.key FROM patients p WHERE EXISTS (SELECT 1 FROM visits v WHERE v.patient = p.key) AND NOT EXISTS "
        "(SELECT 1 FROM visits v WHERE v.patient = p.key AND v.review <> 'ungradable' AND (v.concerns & ?) <> 0) AND "
        "NOT EXISTS (SELECT 1 FROM current_surveys c WHERE c.patient = p.key AND c.version = ?) ORDER BY p.key",
        analysedOnly ? 1 << std::to_underlying(Concern::NotAnalysed) : 0, RETINACAST_VERSION);
}

std::vector<SurveyedVisit> withFindings(const Archive& archive, std::vector<VisitRecord> visits) {
    std::vector<SurveyedVisit> surveyed;
    if (visits.empty()) {
        return surveyed;
    }
    const std::string keys = storage::listOf(std::views::transform(visits, &VisitRecord::key));
    storage::Snapshot snapshot(archive);
    std::set<VisitKey> current;
    current.insert_range(snapshot.column<VisitKey>(
        "SELECT v.key FROM visits v WHERE v.key IN " + keys +
            " AND EXISTS (SELECT 1 FROM current_surveys c WHERE c.patient = v.patient AND c.version = ?)",
        RETINACAST_VERSION));
    std::map<VisitKey, std::vector<Finding>> findings;
    for (storage::Row& row : snapshot.run("SELECT visit, suspicion, words, series, is_left_out FROM findings WHERE "
                                          "visit IN " +
                                          keys + " ORDER BY badness DESC, number")) {
        const Finding finding{row.take<VisitKey>(), row.take<Suspicion>(), unpackedMessage(row.take<std::string>()),
                              row.take<std::optional<SeriesKey>>(), row.take<bool>()};
        findings[finding.visit].push_back(finding);
    }
    for (VisitRecord& visit : visits) {
        const VisitKey key = visit.key;
        surveyed.push_back({std::move(visit), findings[key], current.contains(key)});
    }
    return surveyed;
}

std::vector<Message> reasonsOf(const SurveyedVisit& visit) {
    const VisitRecord& record = visit.record;
    std::vector<Message> reasons;
    const auto isToldBetter = [&](Concern concern) {
        const auto has = [&](Suspicion each) {
            return std::ranges::contains(visit.findings, each, &Finding::suspicion);
        };
        return visit.isCurrent && ((concern == Concern::DoubtfulLines && has(Suspicion::DoubtfulBScans)) ||
                                   (concern == Concern::DoubtfulLesion && has(Suspicion::DoubtfulRegions)));
    };
    for (const Finding& finding : visit.isCurrent ? visit.findings : std::vector<Finding>()) {
        reasons.push_back(finding.words);
    }
    for (const Concern concern : record.concerns) {
        if (!isToldBetter(concern)) {
            reasons.push_back(explanationOf(concern));
        }
        if (concern == Concern::AnalysisFailed && record.failure) {
            reasons.push_back(*record.failure);
        }
    }
    if (!visit.isCurrent && record.review != Review::Ungradable && !areasIn(record.values).empty()) {
        reasons.push_back(
            Message("Since the patient's last change, it has not been checked against the other visits."));
        for (const Finding& finding : visit.findings) {
            if (finding.suspicion < Suspicion::DoubtfulRegions) {
                reasons.emplace_back(Message("Before that change: %1", finding.words));
            }
        }
    }
    return reasons;
}

} // namespace retinacast
