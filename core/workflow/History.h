#pragma once

#include "archive/ClinicalRecord.h"
#include "archive/Surveys.h"
#include "progression/Prognosis.h"
#include "workflow/MeasuredVisit.h"
#include "workflow/StoredVisit.h"

#include <set>

namespace retinacast {

struct EyeHistory {
    Eye eye = Eye::Unknown;
    std::vector<VisitSummary> visits; ///< earliest first, in step with the progression's
    Progression progression;
    Prognosed prognosis = prognosisOfNothing(); ///< of leadingMeasureOf(progression)

    /// Of the last visit with a measured scan, with its forecasts.
    std::optional<Analysis> latestScan;
    std::size_t latestScanVisit = 0;

    std::vector<Finding> doubts = {}; ///< its pictures that count, although something speaks for another eye
};

struct LeftOutVisit {
    VisitRecord record;
    Message reason;                          ///< a sentence that identifies nobody
    std::optional<Message> detail;           ///< a further one that may
    std::optional<Thickness> thickness = {}; ///< a swollen retina has no areas, but it has this
};

/// A patient over time, as of one moment.
struct PatientHistory {
    PatientRecord patient;
    std::vector<EyeHistory> eyes; ///< those with a measured visit, the right one first
    Population population;        ///< that their prognoses use
    std::string modelHashes;      ///< of the models that would measure what is not stored
    std::vector<LeftOutVisit> leftOut;
    std::vector<Finding> strays;       ///< pictures that may not be of their eye; `eyes` lacks those that are left out
    std::vector<VisitRecord> asStored; ///< all visits, as the archive had them
    ClinicalRecord record;
    std::vector<Match> personsMatches;                   ///< that it rests on
    std::vector<Match> unstoredMatches;                  ///< what had to be registered, for keepMatches
    std::vector<MeasuredVisit> unkeptVisits;             ///< what had to be opened, for keepMeasured
    std::set<std::pair<VisitKey, ViewKind>> discsSought; ///< the views whose side of the disc it rests on
    std::string surveyInputs;                            ///< as they were before anything was read

    const EyeHistory* find(Eye eye) const;
    const Progression* fellowOf(Eye eye) const; ///< null when the other eye has no measured visit

    /// What the prognosis was at a visit: of `measure`, or else of the eye's leading one if the visit has that.
    Prognosed prognosisAt(VisitKey visit, std::optional<Measure> measure = {}) const;

    /// Of the earliest picture or visit; nothing when none has a date.
    std::optional<std::chrono::sys_days> firstDay() const;

    /// Stands for the patient where no identifier may: P and twelve digits of the archive's pseudonym.
    std::string code() const;
};

/// Tables and checks need no EyeHistory::latestScan, which is slow to open.
enum class LatestScans { Kept, LeftOut };

/// Opens a patient's visits, runs what they lack and registers them, where no match is stored. It writes nothing.
/// What has not changed is taken from `earlier`. A visit that cannot be used is left out with its reason. Throws
/// InputError and Cancelled.
PatientHistory historyOf(const Archive& archive, PatientKey patient, const Models& models,
                         const Progress& progress = {}, const PatientHistory* earlier = nullptr,
                         LatestScans scans = LatestScans::Kept);

std::string measuringHashesOf(const Models& models);

/// Of a visit that stands alone, as a history of one. It needs no date.
Prognosed lonePrognosisOf(const Analysis& analysis, const Population& population = {});

/// A visit without an eye or a date belongs to no history, and stands alone.
inline bool standsAlone(const VisitRecord& visit) {
    return visit.eye == Eye::Unknown || !visit.date;
}

/// Whether no one has changed it, or its patient, between the two.
bool isUnchanged(const VisitRecord& earlier, const VisitRecord& later);

inline bool isUpToDate(const PatientHistory& history, const std::vector<VisitRecord>& now) {
    return std::ranges::equal(history.asStored, now, isUnchanged);
}

/// The comment does not count, since a report takes it from its options.
inline bool isUpToDate(const PatientHistory& history, const ClinicalRecord& now) {
    return history.record.observations == now.observations;
}

} // namespace retinacast
