#pragma once

#include "archive/ClinicalRecord.h"
#include "archive/EntryCriteria.h"
#include "lesions/Population.h"

// All patients at once, for the table of all eyes. The functions throw as those of Archive do.
namespace retinacast {

/// The number of an eye's visits, by Review.
using ReviewCounts = std::array<int, 3>;

struct CohortPatient {
    PatientRecord record; ///< without its counts and its last visit
    std::string searchText;
    ClinicalRecord clinical; ///< without its comment
    std::map<Eye, ReviewCounts> visits;
    std::string surveyInputs; ///< as they are now
    std::string figures;      ///< as last kept, which may be long ago; empty when there are none
};

struct StoredCohort {
    std::vector<CohortPatient> patients; ///< by name
    std::vector<EntryCriteria> criteria;
    Population population;
};

/// As of one moment. It reads no file, and asks the same few questions however many patients there are.
StoredCohort storedCohortOf(const Archive& archive);

/// Nothing happens in an archive that is read-only, or if the patient's survey inputs are no longer these.
void keepFigures(const Archive& archive, PatientKey patient, const std::string& surveyInputs,
                 const std::string& figures);

/// Archive::note for each of them, in one change.
void noteForEach(const Archive& archive, const Message& what, const std::set<PatientKey>& patients);

/// Without case and accents, as a patient's `searchText` is.
std::string searchFormOf(const std::string& text);

namespace storage {

std::vector<const char*> cohortStatements(); ///< for the format's second version
std::map<PatientKey, ClinicalRecord> clinicalRecordsIn(Database& database);
std::vector<EntryCriteria> criteriaIn(Database& database);
Population populationIn(Database& database);

} // namespace storage
} // namespace retinacast
