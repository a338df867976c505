#pragma once

#include "archive/Transactions.h"

namespace retinacast::storage {

/// Stands for none, which only an archive in memory allows. No tidied identifier is a space.
inline const std::string noIdentifier = " ";

/// Takes the columns identifier, name and born.
Patient patientIn(Row& row);

PatientRecord patientRecord(Database& database, PatientKey key);
std::optional<PatientKey> holderOf(Database& database, const std::string& identifier);

/// Throws InputError unless the identifier is given and unused.
PatientKey insertPatient(Change& change, const Patient& patient);

/// Whose a file's series is; nothing for a new patient. Throws IdentityQuestion.
std::optional<PatientKey> recognize(Database& database, const Patient& stated, const std::filesystem::path& file);

/// The same with a person's answer, if there is one. It adds a new patient, and learns from the file and the answer.
PatientKey settlePatient(Change& change, const Patient& stated, const std::optional<Patient>& answer,
                         const std::filesystem::path& file);

} // namespace retinacast::storage
