#include "cohort/ApprovedEyes.h"

#include "workflow/EyeMatches.h"
#include "workflow/History.h"

namespace retinacast {

std::vector<SurveyedVisit> checkedVisitsOf(const Archive& archive, PatientKey patient, const Models& models,
                                           const Progress& progress) {
    std::vector<SurveyedVisit> visits = withFindings(archive, archive.visits(patient));
    const auto isApprovedUnchecked = [](const SurveyedVisit& visit) {
        return !visit.isCurrent && visit.record.review == Review::Approved;
    };
    if (std::ranges::any_of(visits, isApprovedUnchecked)) {
        const std::vector<Finding> strays = historyOf(archive, patient, models, progress).strays;
        for (SurveyedVisit& visit : visits) {
            visit.findings = strays;
            std::erase_if(visit.findings, [&](const Finding& stray) { return stray.visit != visit.record.key; });
        }
    }
    return visits;
}

std::array<ApprovedEye, 2> approvedEyesOf(const Archive& archive, PatientKey patient, const Models& models,
                                          const Progress& progress) {
    return approvedEyesOf(archive, checkedVisitsOf(archive, patient, models, progress.part(0, 0)), models, progress);
}

std::array<ApprovedEye, 2> approvedEyesOf(const Archive& archive, std::span<const SurveyedVisit> checked,
                                          const Models& models, const Progress& progress) {
    const auto read = [&](Eye side, const Progress& step) {
        ApprovedEye eye;
        std::vector<VisitViews> views;
        for (const auto& [record, findings, isCurrent] : checked) {
            if (record.eye != side || standsAlone(record) || record.review != Review::Approved ||
                std::ranges::any_of(findings, &Finding::isLeftOut)) {
                continue;
            }
            try {
                const StoredVisit stored(archive.readOnly(), record.key, models, StoredVisit::Purpose::Measuring);
                if (stored.record().review == Review::Approved) { // opening finds an approval that has lapsed
                    views.push_back(stored.views());
                    eye.visits.push_back(record.key);
                }
            } catch (const InputError&) {
                step.report(0);
            }
        }
        Matches matches =
            eye.visits.empty() ? Matches() : matchesAround(archive, archive.visit(eye.visits.front()), models);
        eye.progression = progressionOf(std::move(views), matches, step);
        return eye;
    };
    return {read(Eye::Right, progress.part(0, 0.5)), read(Eye::Left, progress.part(0.5, 1))};
}

} // namespace retinacast
