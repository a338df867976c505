#include "cohort/EyeTable.h"

#include <QDate>

namespace retinacast {

std::optional<int> EyeRow::ageYears(std::chrono::sys_days today) const {
    return record().patient.birthDate.transform([now = std::chrono::year_month_day(today)](const auto& born) {
        const bool hadBirthday = now.month() / now.day() >= born.month() / born.day();
        return static_cast<int>((now.year() - born.year()).count()) - (hadBirthday ? 0 : 1);
    });
}

std::vector<PatientKey> EyeTable::stalePatients() const {
    std::vector<PatientKey> keys;
    for (const EyeRow& row : rows) {
        if (!row.figures && (keys.empty() || keys.back() != row.record().key)) {
            keys.push_back(row.record().key);
        }
    }
    return keys;
}

std::string stampedFiguresOf(const PatientHistory& history) {
    return packedFigures(figuresOf(history), history.surveyInputs + history.modelHashes);
}

EyeTable eyeTableOf(const Archive& archive, const Models& models, const RememberedFigures& remembered) {
    StoredCohort stored = storedCohortOf(archive);
    EyeTable table{{}, std::move(stored.criteria), stored.population, QDate::currentDate().toStdSysDays()};
    const std::string hashes = measuringHashesOf(models);
    table.rows.reserve(2 * stored.patients.size());
    for (CohortPatient& each : stored.patients) {
        const auto known = remembered.find(each.record.key);
        const std::string kept = std::exchange(each.figures, {});
        std::optional<PatientFigures> figures = unpackedFigures(kept, each.surveyInputs + hashes);
        if (!figures && known != remembered.end()) {
            figures = unpackedFigures(known->second, each.surveyInputs + hashes);
        }
        const auto patient = std::make_shared<const CohortPatient>(std::move(each));
        for (const Eye eye : {Eye::Right, Eye::Left}) {
            if (patient->visits.contains(eye)) {
                table.rows.push_back(
                    {patient, eye,
                     figures ? std::optional(std::move(figures->at(eye == Eye::Right ? 0 : 1))) : std::nullopt});
            }
        }
    }
    return table;
}

std::vector<const EyeRow*> rowsMatching(const EyeTable& table, const std::string& search) {
    const QStringList words = QString::fromStdString(searchFormOf(search)).split(u' ', Qt::SkipEmptyParts);
    const auto matches = [&](const EyeRow& row) {
        std::string text = row.patient->searchText;
        for (const ObservationKind kind : {ObservationKind::Variant, ObservationKind::Treatment}) {
            for (const Observation& entry : row.patient->clinical.all(kind, row.eye)) {
                text += ' ' + searchFormOf(entry.text);
            }
        }
        return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word.toStdString()); });
    };
    std::vector<const EyeRow*> rows;
    for (const EyeRow& row : table.rows) {
        if (words.isEmpty() || matches(row)) {
            rows.push_back(&row);
        }
    }
    return rows;
}

} // namespace retinacast
