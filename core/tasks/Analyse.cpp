#include "tasks/Analyse.h"

#include "archive/Files.h"
#include "learning/KeptMemory.h"
#include "tasks/Survey.h"
#include "workflow/EyeContext.h"

namespace retinacast {
namespace {

/// Returns why it failed, if it did.
std::optional<InputError> analyse(const Archive& archive, VisitKey key, const Models& models,
                                  const Progress& progress) {
    const KeptMemory forTheNextStage;
    try {
        StoredVisit(archive, key, models, StoredVisit::Purpose::Measuring).complete(models, progress);
        return std::nullopt;
    } catch (const InputError& error) {
        return error;
    } catch (const ExplainedError&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        const std::string_view text = error.what();
        return InputError(Message("The analysis broke off (%1).", text.substr(0, text.find('\n'))));
    }
}

/// A new visit can settle a focus of the visit before it, and lend its scan's fovea to one with only a FAF.
void refreshOtherVisits(const Archive& archive, const std::set<PatientKey>& patients, const Models& models,
                        const Progress& progress) {
    for (const PatientKey patient : patients) {
        for (const VisitRecord& visit : archive.visits(patient)) {
            try {
                if (visit.values.contains(Measure::Ddaf) && visit.review != Review::Ungradable &&
                    !EyeContext(archive, visit, models).isKept()) {
                    analyse(archive, visit.key, models, progress); // a report tells of a failure, when it tries again
                }
            } catch (const EditConflict&) {
                progress.report(1); // a person has it in hand
            }
        }
    }
}

/// Returns the patients whose visits it looked at.
std::set<PatientKey> analyseEachNewVisit(const Archive& archive, const Models& models, const BatchListener& listener,
                                         const Progress& progress, std::optional<PatientKey> only) {
    storage::requireWritable(archive);
    const std::vector<VisitKey> keys = archive.visitsNotAnalysedWith(stampOf(models), only);
    if (!keys.empty()) { // a bad model is no fault of a visit
        (void)models.segmenter();
        (void)models.fafModel();
        (void)models.forecasters();
    }
    const auto count = static_cast<double>(keys.size());
    std::set<PatientKey> patients = only ? std::set{*only} : std::set<PatientKey>();
    for (double done = 0; const VisitKey key : keys) {
        progress.report(done / count);
        try {
            const std::optional<InputError> failure =
                analyse(archive, key, models, progress.part(done / count, (done + 1) / count));
            patients.insert(archive.visit(key).patientKey);
            if (failure) {
                archive.noteFailure(key, failure->message());
            }
            if (failure && listener.failed) {
                listener.failed(archive.visit(key), *failure);
            } else if (!failure && listener.analysed) {
                listener.analysed(archive.visit(key));
            }
        } catch (const EditConflict&) {
            progress.report(done / count); // a person has it in hand; the next batch looks again
        }
        ++done;
    }
    refreshOtherVisits(archive, patients, models, progress.part(1, 1));
    return patients;
}

} // namespace

void analyseNewVisits(const Archive& archive, const Models& models, const BatchListener& listener,
                      const Progress& progress, std::optional<PatientKey> only) {
    const std::set<PatientKey> patients = analyseEachNewVisit(archive, models, listener, progress.part(0, 0.85), only);
    surveyPatients(archive, std::vector(patients.begin(), patients.end()), models, progress.part(0.85, 1));
    progress.report(1);
}

PatientHistory analysedHistoryOf(const Archive& archive, PatientKey patient, const Models& models,
                                 const Progress& progress, const PatientHistory* earlier, LatestScans scans) {
    if (!archive.isReadOnly()) {
        analyseEachNewVisit(archive, models, {}, progress.part(0, 0.5), patient);
    }
    PatientHistory history = historyOf(archive, patient, models, progress.part(0.5, 1), earlier, scans);
    try {
        surveyPatient(archive, patient, history);
    } catch (const ArchiveFailure&) {
        return history; // a full archive can still be read, and its survey stays marked as outdated
    }
    return history;
}

} // namespace retinacast
