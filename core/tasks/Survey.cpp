#include "tasks/Survey.h"

#include "archive/StoredMatches.h"
#include "cohort/EyeTable.h"
#include "workflow/Checks.h"

namespace retinacast {

void surveyPatient(const Archive& archive, PatientKey patient, const PatientHistory& history) {
    keepMatches(archive, history.unstoredMatches);
    Survey survey;
    survey.patient = patient;
    survey.inputs = history.surveyInputs;
    survey.findings = findingsOf(history);
    storeSurvey(archive, survey);
    keepFigures(archive, patient, history.surveyInputs, stampedFiguresOf(history));
}

void surveyPatients(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                    const Progress& progress) {
    const double each = 1 / std::max(1.0, static_cast<double>(patients.size()));
    for (double from = 0; const PatientKey patient : patients) {
        try {
            surveyPatient(archive, patient, historyOf(archive, patient, models, progress.part(from, from + each)));
        } catch (const EditConflict&) {
            progress.report(from); // they were deleted or moved meanwhile
        } catch (const ExplainedError&) {
            throw;
        } catch (const std::exception&) {
            progress.report(from); // throws again if it was cancelled; the analysis has told of a visit that breaks off
        }
        from += each;
    }
}

} // namespace retinacast
