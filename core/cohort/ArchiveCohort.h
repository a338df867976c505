#pragma once

#include "cohort/ApprovedEyes.h"
#include "cohort/PairCount.h"
#include "forecast/Example.h"
#include "workflow/Analysis.h"
#include "workflow/Models.h"

namespace retinacast {

/// Turns an archive's approved visits into examples, without running a network: the maps are those of the approved
/// lines, and the baseline and the outcome are the approved DDAF, registered onto the scanned area. An example's
/// patient is the archive's pseudonym.
class ArchiveCohort {
public:
    using VisitListener = std::function<void(const InputError&)>;

    /// Takes the visits as they stand now. `unusable` hears once of each visit and cause.
    ArchiveCohort(Archive archive, Models models, int windowDays, VisitListener unusable,
                  const Progress& progress = {});

    /// Pairs each visit that has a scan with the same eye's FAF nearest to `months` later, within the window, that can
    /// be registered to it. Throws InputError when there is no such pair, and Cancelled.
    std::vector<Example> examples(int months, Slab slab, const Progress& progress = {});

    /// The pairs that `examples` would try, from the visits' records alone.
    PairCount pairCount(int months) const;

private:
    void addPatient(const PatientRecord& patient, const Progress& progress);
    std::vector<const VisitRecord*> followUpsOf(const VisitRecord& first, const std::vector<VisitRecord>& eye,
                                                int months) const;
    Example exampleOf(const VisitRecord& first, std::span<const VisitRecord* const> followUps, Slab slab,
                      const Progress& progress);
    const Map& prognosisOf(const Example& example, const VisitRecord& visit, int months, const Progress& progress);
    Analysis approvedAnalysis(const VisitRecord& visit) const;
    void refuse(const VisitRecord& visit, const Message& cause);

    Archive m_archive;
    Models m_models;
    int m_windowDays;
    VisitListener m_unusable;
    std::vector<std::vector<VisitRecord>> m_eyes; ///< the usable visits of each, by date
    std::map<PatientKey, std::string> m_pseudonyms;
    std::map<PatientKey, std::vector<SurveyedVisit>> m_checked;
    std::map<std::pair<VisitKey, VisitKey>, Map> m_lesions; ///< the second's DDAF over the first's scan
    std::map<std::pair<VisitKey, int>, Map> m_prognoses;    ///< by horizon
    std::optional<std::pair<PatientKey, std::array<ApprovedEye, 2>>> m_lastPatient;
    std::map<std::string, VisitKey> m_visitOfScan;
    std::set<std::string> m_told;
};

} // namespace retinacast
