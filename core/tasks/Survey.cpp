#include "tasks/Survey.h"

#include "archive/StoredMatches.h"
#include "cohort/EyeTable.h"
#include "workflow/Belonging.h"
#include "workflow/Checks.h"

#include <ranges>

namespace retinacast {
namespace {

/// Reading a history writes nothing, so it cannot keep them itself.
void keepDiscSides(const Archive& archive, const PatientHistory& history, const EyeHistory& eye) {
    const DiscSides keep = keptDiscSides(archive);
    for (const auto& [visit, views] : std::views::zip(eye.visits, eye.progression.visits)) {
        for (const ViewKind kind : bothViewKinds) {
            if (const View* view = views.of(kind);
                view != nullptr && history.discsSought.contains({visit.record.key, kind}) && !archive.isReadOnly()) {
                keep(visit.record.key, kind, *view->vesselPicture);
            }
        }
    }
}

} // namespace

void surveyPatient(const Archive& archive, PatientKey patient, const PatientHistory& history) {
    keepMatches(archive, history.unstoredMatches);
    if (needsSurvey(archive, patient)) {
        storeSurvey(archive, {patient, history.surveyInputs, findingsOf(history)});
    }
    keepFigures(archive, patient, history.surveyInputs, stampedFiguresOf(history));
    for (const MeasuredVisit& visit : history.unkeptVisits) {
        keepMeasured(archive, visit);
    }
    for (const EyeHistory& eye : history.eyes) {
        keepDiscSides(archive, history, eye);
    }
}

void surveyPatients(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                    const Progress& progress) {
    const double each = 1 / std::max(1.0, static_cast<double>(patients.size()));
    for (double from = 0; const PatientKey patient : patients) {
        try {
            surveyPatient(
                archive, patient,
                historyOf(archive, patient, models, progress.part(from, from + each), nullptr, LatestScans::LeftOut));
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
