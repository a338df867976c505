#include "cohort/ArchiveCohort.h"

#include "archive/StoredPopulation.h"
#include "cohort/ExamplePrognosis.h"
#include "cohort/Horizon.h"
#include "forecast/Suitability.h"
#include "progression/Placement.h"
#include "workflow/AnalysisViews.h"
#include "workflow/EyeMatches.h"
#include "workflow/StoredVisit.h"

namespace retinacast {
namespace {

using std::chrono::sys_days;

std::optional<Message> whyUnusable(const VisitRecord& visit) {
    if (visit.review != Review::Approved) {
        return visit.review == Review::Ungradable ? Message("It is ungradable.") : Message("It is not approved.");
    }
    if (visit.eye == Eye::Unknown || !visit.date) {
        return explanationOf(visit.date ? Concern::UnknownEye : Concern::UnknownDate);
    }
    return visit.faf ? std::nullopt : std::optional(Message("It has no FAF, and so no DDAF."));
}

/// A series may have been taken some days from its visit.
sys_days dayOf(const VisitRecord& visit, std::optional<SeriesKey> series) {
    const std::optional<Timestamp>& acquired = visit.find(series)->acquisition.acquired;
    return acquired ? acquired->date : *visit.date;
}

Map ddafOnScan(const VisitViews& scanned, const VisitViews& other, Matches& matches) {
    auto lesion = lesionOnScanOf(scanned, other, Measure::Ddaf, framePixels, framePixels, matches);
    if (!lesion) {
        throw InputError(lesion.error());
    }
    if (std::ranges::all_of(lesion->values(), [](float share) { return std::isnan(share); })) {
        throw InputError(Message("The FAF shows none of the scanned area."));
    }
    return std::move(*lesion);
}

} // namespace

ArchiveCohort::ArchiveCohort(Archive archive, Models models, int windowDays, VisitListener unusable,
                             const Progress& progress)
    : m_archive(std::move(archive)), m_models(std::move(models)), m_windowDays(windowDays),
      m_unusable(std::move(unusable)) {
    for (const PatientRecord& patient : m_archive.patients()) {
        progress.report(0);
        addPatient(patient, progress.part(0, 0));
    }
}

void ArchiveCohort::addPatient(const PatientRecord& patient, const Progress& progress) {
    m_pseudonyms[patient.key] = patient.pseudonym;
    std::map<Eye, std::vector<VisitRecord>> eyes;
    m_checked[patient.key] = checkedVisitsOf(m_archive, patient.key, m_models, progress);
    for (const auto& [visit, findings, isCurrent] : m_checked.at(patient.key)) {
        // Two pictures of another eye can match each other, and would otherwise make a pair.
        const auto stray = std::ranges::find_if(findings, &Finding::isLeftOut);
        if (const std::optional<Message> cause = stray != findings.end() ? stray->words : whyUnusable(visit)) {
            refuse(visit, *cause);
        } else {
            eyes[visit.eye].push_back(visit);
        }
    }
    for (auto& [eye, visits] : eyes) {
        m_eyes.push_back(std::move(visits));
    }
}

std::vector<Example> ArchiveCohort::examples(int months, Slab slab, const Progress& progress) {
    std::vector<Example> examples;
    const auto count = static_cast<double>(m_eyes.size());
    for (double done = 0; const std::vector<VisitRecord>& eye : m_eyes) {
        std::set<VisitKey> followsAnother;
        for (const VisitRecord& visit : eye) {
            progress.report(done / count);
            const std::vector<const VisitRecord*> followUps = followUpsOf(visit, eye, months);
            std::ranges::transform(followUps, std::inserter(followsAnother, followsAnother.end()), &VisitRecord::key);
            try {
                if (!followUps.empty()) {
                    examples.push_back(exampleOf(visit, followUps, slab, progress.part(done / count, done / count)));
                    examples.back().prognosis =
                        prognosisOf(examples.back(), visit, months, progress.part(done / count, done / count));
                } else if (!followsAnother.contains(visit.key)) {
                    refuse(visit, Message("It is in no pair of an approved scan and an approved FAF %1 months later, "
                                          "give or take %2 days.",
                                          months, m_windowDays));
                }
            } catch (const ArchiveFailure&) {
                throw;
            } catch (const ExplainedError& error) {
                refuse(visit, error.message());
            }
        }
        progress.report(++done / count);
    }
    if (examples.empty()) {
        throw InputError(
            m_archive.folder(),
            Message("has no usable approved scan with an approved FAF %1 months later, give or take %2 days.", months,
                    m_windowDays));
    }
    return examples;
}

PairCount ArchiveCohort::pairCount(int months) const {
    std::vector<std::pair<std::string, Eye>> paired;
    for (const std::vector<VisitRecord>& eye : m_eyes) {
        for (const VisitRecord& visit : eye) {
            if (visit.approvals.contains(Part::Registration) && !followUpsOf(visit, eye, months).empty()) {
                paired.emplace_back(m_pseudonyms.at(visit.patientKey), visit.eye);
            }
        }
    }
    return {months, paired};
}

std::vector<const VisitRecord*> ArchiveCohort::followUpsOf(const VisitRecord& first,
                                                           const std::vector<VisitRecord>& eye, int months) const {
    if (!first.scan) {
        return {};
    }
    return Horizon{dayOf(first, first.scan), months, m_windowDays}.nearestOf(eye, [&](const VisitRecord& visit) {
        return visit.date > first.date ? std::optional(dayOf(visit, visit.faf)) : std::nullopt;
    });
}

Example ArchiveCohort::exampleOf(const VisitRecord& first, std::span<const VisitRecord* const> followUps, Slab slab,
                                 const Progress& progress) {
    const Analysis analysis = approvedAnalysis(first);
    const Scan& scan = analysis.scan();
    if (const auto reason = whyUnsuitable(scan, *analysis.segmentation(), *analysis.featureMaps(), slab)) {
        throw InputError(*reason);
    }
    if (!analysis.fafAnalysis()->isRegistrationApproved()) {
        throw InputError(Message("Its FAF is not registered to its scan."));
    }
    Example example;
    example.patient = m_pseudonyms.at(first.patientKey);
    example.scanFingerprint = fingerprintOf(scan);
    if (m_visitOfScan.emplace(example.scanFingerprint, first.key).first->second != first.key) {
        throw InputError(Message("Its scan is the same as that of another visit."));
    }
    example.maps = framedMaps(scan, (*analysis.featureMaps())[slab]);
    std::optional<VisitViews> views;
    Matches matches;
    const auto lesionOf = [&](const VisitRecord& visit) {
        const std::pair key(first.key, visit.key);
        if (!m_lesions.contains(key)) {
            if (!views) {
                views = viewsOf(analysis, {}, first);
                matches = matchesAround(m_archive, first, m_models);
            }
            const VisitViews other = &visit == &first ? *views : viewsOf(approvedAnalysis(visit), {}, visit);
            m_lesions.emplace(key, ddafOnScan(*views, other, matches));
        }
        return m_lesions.at(key);
    };
    example.baseline = lesionOf(first);
    for (const VisitRecord* followUp : followUps) {
        progress.report(0);
        try {
            example.outcome = lesionOf(*followUp);
            example.simulated = first.isSimulated() || followUp->isSimulated();
            return example;
        } catch (const ArchiveFailure&) {
            throw;
        } catch (const ExplainedError& error) {
            refuse(*followUp, Message("It cannot follow the visit of %1. %2", *first.date, error));
        }
    }
    throw InputError(Message("None of its follow-ups can be used."));
}

const Map& ArchiveCohort::prognosisOf(const Example& example, const VisitRecord& visit, int months,
                                      const Progress& progress) {
    const std::pair key(visit.key, months);
    if (!m_prognoses.contains(key)) {
        if (!m_lastPatient || m_lastPatient->first != visit.patientKey) {
            m_lastPatient = {visit.patientKey,
                             approvedEyesOf(m_archive, m_checked.at(visit.patientKey), m_models, progress)};
        }
        const ApprovedEye& eye = m_lastPatient->second.at(visit.eye == Eye::Right ? 0 : 1);
        const ApprovedEye& fellow = m_lastPatient->second.at(visit.eye == Eye::Right ? 1 : 0);
        const auto index = static_cast<std::size_t>(std::ranges::find(eye.visits, visit.key) - eye.visits.begin());
        m_prognoses[key] =
            prognosisFor(example, months, eye.progression, index, fellow.progression, populationOf(m_archive));
    }
    return m_prognoses.at(key);
}

Analysis ArchiveCohort::approvedAnalysis(const VisitRecord& visit) const {
    const StoredVisit stored(m_archive, visit.key, m_models, StoredVisit::Purpose::Measuring);
    if (stored.record().revision != visit.revision || stored.record().review != Review::Approved ||
        !stored.analysis().fafAnalysis()) {
        throw InputError(Message("It was changed while the cohort was being read."));
    }
    return stored.analysis();
}

void ArchiveCohort::refuse(const VisitRecord& visit, const Message& cause) {
    const InputError error(
        Message("Patient %1, eye %2, visit of %3: %4", visit.patient.id, visit.eye, visit.date, cause));
    if (m_told.insert(std::to_string(std::to_underlying(visit.key)) + error.what()).second) {
        m_unusable(error);
    }
}

} // namespace retinacast
