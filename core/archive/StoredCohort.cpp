#include "archive/StoredCohort.h"

#include "archive/Patients.h"

namespace retinacast {

std::vector<const char*> storage::cohortStatements() {
    return {
        // Derived, in Base64. It carries a stamp of what it rests on, and cohort/EyeFigures.cpp reads it.
        R"(CREATE TABLE cohort_figures (
            patient BIGINT NOT NULL REFERENCES patients ON DELETE CASCADE, figures TEXT NOT NULL,
            PRIMARY KEY (patient)))",
        R"(CREATE TABLE entry_limits (
            name TEXT NOT NULL, date TEXT NOT NULL, criterion TEXT NOT NULL,
            lowest DOUBLE PRECISION, highest DOUBLE PRECISION, PRIMARY KEY (name, criterion)))",
    };
}

StoredCohort storedCohortOf(const Archive& archive) {
    storage::Snapshot snapshot(archive);
    StoredCohort cohort{{}, storage::criteriaIn(snapshot), storage::populationIn(snapshot)};
    std::map<PatientKey, ClinicalRecord> records = storage::clinicalRecordsIn(snapshot);
    std::map<PatientKey, std::map<Eye, ReviewCounts>> visits;
    for (storage::Row& row : snapshot.run("SELECT patient, eye, review, count(*) FROM visits WHERE eye <> 'unknown' "
                                          "GROUP BY patient, eye, review")) {
        const auto patient = row.take<PatientKey>();
        const auto eye = row.take<Eye>();
        row.takeInto(visits[patient][eye].at(std::to_underlying(row.take<Review>())));
    }
    for (storage::Row& row :
         snapshot.run("SELECT p.identifier, p.name, p.born, p.key, p.pseudonym, (SELECT count(*) FROM visits v JOIN "
                      "series s ON s.visit = v.key WHERE v.patient = p.key AND s.simulated = 1), p.search_text, "
                      "i.inputs, coalesce(f.figures, '') FROM patients p JOIN survey_inputs i ON i.patient = p.key "
                      "LEFT JOIN cohort_figures f ON f.patient = p.key ORDER BY p.sort_name, p.search_text, p.key")) {
        CohortPatient& patient = cohort.patients.emplace_back();
        PatientRecord& record = patient.record;
        record.patient = storage::patientIn(row);
        row.takeInto(record.key, record.pseudonym, record.simulated, patient.searchText, patient.surveyInputs);
        patient.figures = QByteArray::fromBase64(QByteArray::fromStdString(row.take<std::string>())).toStdString();
        patient.clinical = std::move(records[record.key]);
        patient.visits = std::move(visits[record.key]);
    }
    return cohort;
}

void keepFigures(const Archive& archive, PatientKey patient, const std::string& surveyInputs,
                 const std::string& figures) {
    const std::string text = QByteArray::fromStdString(figures).toBase64().toStdString();
    if (archive.isReadOnly() || storage::Snapshot(archive).finds(
                                    "SELECT 1 FROM cohort_figures WHERE patient = ? AND figures = ?", patient, text)) {
        return;
    }
    storage::Change change(archive);
    if (change.finds("SELECT 1 FROM survey_inputs WHERE patient = ? AND inputs = ?", patient, surveyInputs)) {
        change.run(
            "INSERT INTO cohort_figures VALUES (?, ?) ON CONFLICT (patient) DO UPDATE SET figures = excluded.figures",
            patient, text);
        change.commit();
    }
}

void noteForEach(const Archive& archive, const Message& what, const std::set<PatientKey>& patients) {
    if (archive.isReadOnly()) {
        return;
    }
    storage::Change change(archive);
    for (const PatientKey patient : change.column<PatientKey>("SELECT key FROM patients ORDER BY key")) {
        if (patients.contains(patient)) {
            change.log(what, patient);
        }
    }
    change.commit();
}

} // namespace retinacast
