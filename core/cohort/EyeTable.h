#pragma once

#include "archive/StoredCohort.h"
#include "cohort/EyeFigures.h"

namespace retinacast {

/// One eye that has a visit.
struct EyeRow {
    std::shared_ptr<const CohortPatient> patient;
    Eye eye = Eye::Unknown;
    std::optional<EyeFigures> figures = {}; ///< none while they are missing or out of date

    const PatientRecord& record() const { return patient->record; }
    const ReviewCounts& visits() const { return patient->visits.at(eye); }
    std::optional<int> ageYears(std::chrono::sys_days today) const; ///< in whole years
};

struct EyeTable {
    std::vector<EyeRow> rows; ///< by name, the right eye first
    std::vector<EntryCriteria> criteria;
    Population population;
    std::chrono::sys_days today;

    std::vector<PatientKey> stalePatients() const;
};

using EyeRows = std::span<const EyeRow* const>;

/// What the archive keeps of a history for the table.
std::string stampedFiguresOf(const PatientHistory& history);

/// The same by patient, for an archive that cannot keep it.
using RememberedFigures = std::map<PatientKey, std::string>;

/// Reads no picture, and asks the database a fixed number of questions. Throws as Archive does.
EyeTable eyeTableOf(const Archive& archive, const Models& models, const RememberedFigures& remembered = {});

/// The rows in which each word of `search` occurs in the identifier, the name, the birth date, a variant or a
/// treatment.
std::vector<const EyeRow*> rowsMatching(const EyeTable& table, const std::string& search);

} // namespace retinacast
