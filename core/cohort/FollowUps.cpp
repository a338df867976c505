#include "cohort/FollowUps.h"

#include "cohort/Horizon.h"
#include "progression/Growth.h"
#include "progression/Placement.h"
#include "workflow/AnalysisViews.h"
#include "workflow/EyeMatches.h"
#include "workflow/StoredVisit.h"

namespace retinacast {
namespace {

/// Null when there is none.
const VisitRecord* nearestToHorizon(const std::vector<VisitRecord>& visits, const VisitRecord& first, int months) {
    const auto found = Horizon{*first.date, months}.nearestOf(visits, [&](const VisitRecord& other) {
        const bool mayFollow = other.eye == first.eye && other.date > first.date && (other.scan || other.faf) &&
                               other.review != Review::Ungradable;
        return mayFollow ? other.date : std::nullopt;
    });
    return found.empty() ? nullptr : found.front();
}

/// A picture may have been taken on another day than its visit.
bool isOneHorizonApart(const View& first, const View& later, int months) {
    const std::optional<Timestamp>& from = first.acquisition.acquired;
    const std::optional<Timestamp>& to = later.acquisition.acquired;
    return !from || !to || Horizon{from->date, months}.holds(to->date);
}

void compare(FollowUp& followUp, const VisitViews& first, const VisitViews& later, Matches& matches,
             const Progress& progress) {
    constexpr std::array measures{Measure::Ddaf, Measure::RpeLoss};
    followUp.unusable = Message("The two visits do not both have a measured DDAF or RPE loss.");
    for (const Measure measure : measures) {
        if (first.lesion(measure) == nullptr || later.lesion(measure) == nullptr ||
            !isOneHorizonApart(*first.of(kindOf(measure)), *later.of(kindOf(measure)), followUp.months)) {
            continue;
        }
        if (first.of(kindOf(measure))->method != later.of(kindOf(measure))->method) {
            followUp.unusable = changeOfMethod();
            continue;
        }
        const auto baseline = lesionOnScanOf(first, first, measure, framePixels, framePixels, matches, progress);
        const auto outcome = lesionOnScanOf(first, later, measure, framePixels, framePixels, matches, progress);
        if (!baseline || !outcome) {
            followUp.unusable = baseline ? outcome.error() : baseline.error();
            continue;
        }
        followUp.unusable.reset();
        followUp.measure = measure;
        followUp.baseline = *baseline;
        followUp.outcome = *outcome;
        followUp.approved = first.of(kindOf(measure))->approved && later.of(kindOf(measure))->approved;
        return;
    }
}

} // namespace

std::vector<FollowUp> followUpsOf(const Archive& archive, const VisitRecord& visit, const Analysis& analysis,
                                  std::span<const int> horizonsMonths, const Models& models, const Progress& progress) {
    std::vector<FollowUp> followUps;
    if (!visit.date || visit.eye == Eye::Unknown || !analysis.measurements()) {
        return followUps;
    }
    const std::vector<VisitRecord> visits = archive.visits(visit.patientKey);
    Matches matches = matchesAround(archive, visit, models);
    for (const int months : horizonsMonths) {
        if (const VisitRecord* later = nearestToHorizon(visits, visit, months)) {
            FollowUp& followUp = followUps.emplace_back(months, later->key, *later->date);
            StoredVisit stored(archive.readOnly(), later->key, models, StoredVisit::Purpose::Measuring);
            stored.refresh(models, progress);
            compare(followUp, viewsOf(analysis, methodOfLines(archive.work(visit.key)), visit), stored.views(), matches,
                    progress);
        }
    }
    return followUps;
}

} // namespace retinacast
