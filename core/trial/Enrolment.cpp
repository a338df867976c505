#include "trial/Enrolment.h"

#include "workflow/Models.h"

namespace retinacast {
namespace {

std::optional<Message> obstacleToReading(const VisitRecord& visit, const SeriesRecord& series) {
    if (visit.markedUngradable) {
        return Message("The visit is marked as ungradable.");
    }
    if (visit.eye == Eye::Unknown || !visit.date) {
        return explanationOf(visit.date ? Concern::UnknownEye : Concern::UnknownDate);
    }
    if (!series.spacing && !series.pixelSize) {
        return explanationOf(Concern::UnknownScale);
    }
    if (series.isScan() && series.pattern != ScanPattern::Raster) {
        return Message("Only a volume has areas.");
    }
    return std::nullopt;
}

} // namespace

Trial beginTrial(const Archive& archive, TrialPlan plan, const Models& models) {
    checkPlan(plan, archive.user());
    (void)models.fafModel(); // a file that is no model must not be frozen
    (void)models.segmenter();
    plan.frozen.fafModel = models.fafHash();
    plan.frozen.layerModel = models.layerHash();
    return addTrial(archive, plan);
}

Enrolment enrol(const Archive& archive, const Trial& trial, std::set<PatientKey> patients, const Progress& progress) {
    patients.insert_range(patientsOf(archive, trial.key));
    std::set<ViewKind> kinds;
    for (const Measure measure : trial.plan.measures) {
        kinds.insert(kindOf(measure));
    }
    Enrolment enrolment;
    for (double done = 0; const PatientKey patient : patients) {
        progress.report(done++ / static_cast<double>(patients.size()));
        std::vector<SeriesRecord> readable;
        for (const VisitRecord& visit : archive.visits(patient)) {
            for (const ViewKind kind : kinds) {
                const SeriesRecord* series = visit.find(visit.analysed(kind));
                if (series == nullptr) {
                    continue;
                }
                if (const std::optional<Message> obstacle = obstacleToReading(visit, *series)) {
                    enrolment.leftOut.push_back(Message("Series %1 of patient %2 is left out. %3",
                                                        std::to_underlying(series->key), visit.patient.id, *obstacle));
                } else {
                    readable.push_back(*series);
                }
            }
        }
        enrolment.newCases += addCases(archive, trial.key, patient, readable);
    }
    return enrolment;
}

} // namespace retinacast
