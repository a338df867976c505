#pragma once

#include "archive/Surveys.h"
#include "workflow/History.h"

namespace retinacast {

/// Stores what only the whole history can tell, with its new matches, unless the patient has changed since it was read.
void surveyPatient(const Archive& archive, PatientKey patient, const PatientHistory& history);

/// Reads the history of each of these patients, and surveys it. Throws as historyOf does, and ArchiveFailure.
void surveyPatients(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                    const Progress& progress = {});

} // namespace retinacast
