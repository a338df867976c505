#include "archive/Surveys.h"
#include "archive/Visits.h"

namespace retinacast {
namespace storage {
namespace {

constexpr double doubtfulShare = 0.05;

std::set<Concern> concernsOf(const VisitWork& visit) {
    const VisitRecord& record = visit.record;
    const SeriesRecord* scan = record.find(record.scan);
    const SeriesRecord* faf = record.find(record.faf);
    const auto work = [&](Part part) { return visit.parts.contains(part) ? &visit.parts.at(part) : nullptr; };
    const Work* lines = work(Part::Lines);
    const Work* registration = work(Part::Registration);
    const Work* lesion = work(Part::Lesion);
    const bool lacksLines = scan != nullptr && scan->spacing && (lines == nullptr || lines->failed);
    const bool lacksFaf =
        faf != nullptr && faf->pixelSize && (lesion == nullptr || (scan != nullptr && registration == nullptr));
    std::set<Concern> concerns;
    const auto note = [&](Concern concern, bool holds) {
        if (holds) {
            concerns.insert(concern);
        }
    };
    note(Concern::NothingToMeasure, scan == nullptr && faf == nullptr);
    note(Concern::UnknownEye, record.eye == Eye::Unknown);
    note(Concern::UnknownDate, !record.date);
    note(Concern::UnknownScale, (scan != nullptr && !scan->spacing) || (faf != nullptr && !faf->pixelSize));
    note(Concern::AnalysisFailed, record.failure.has_value());
    note(Concern::NotAnalysed, !record.failure && (lacksLines || lacksFaf));
    note(Concern::RegistrationFailed, registration != nullptr && registration->failed);
    note(Concern::DoubtfulLines, lines != nullptr && !lines->approval && lines->doubt >= doubtfulShare);
    note(Concern::FafNotGraded, lesion != nullptr && lesion->failed);
    note(Concern::DoubtfulLesion, lesion != nullptr && !lesion->approval && lesion->doubt >= doubtfulShare);
    const bool hasArea =
        scan != nullptr && scan->pattern == ScanPattern::Raster && scan->spacing && scan->spacing->betweenUm > 0;
    note(Concern::ScanNotMeasured, hasArea && !lacksLines && areasIn(lines->values).empty());
    return concerns;
}

Review reviewOf(const VisitWork& visit) {
    const auto isSettled = [&](Part part) {
        const auto work = visit.parts.find(part);
        return !placeOf(visit.record, part) ||
               (work != visit.parts.end() && (work->second.approval || (part != Part::Lines && work->second.failed)));
    };
    const auto isOfNoUse = [](const SeriesRecord& series) {
        return series.modality == Modality::Infrared || series.modality == Modality::Other;
    };
    if (visit.record.markedUngradable || std::ranges::all_of(visit.record.series, isOfNoUse)) {
        return Review::Ungradable;
    }
    const bool settled = !visit.record.approvals.empty() && std::ranges::all_of(allParts, isSettled);
    return settled ? Review::Approved : Review::NeedsReview;
}

/// First what gives no figures at all, then a failed registration, and within each the most doubtful.
double badnessOf(const VisitWork& visit, const std::set<Concern>& concerns) {
    double doubt = 0;
    for (const auto& [part, work] : visit.parts) {
        doubt = std::max(doubt, work.approval ? 0 : work.doubt);
    }
    const bool blocked =
        std::ranges::any_of(std::array{Concern::UnknownEye, Concern::UnknownDate, Concern::UnknownScale,
                                       Concern::AnalysisFailed, Concern::FafNotGraded, Concern::ScanNotMeasured},
                            [&](Concern concern) { return concerns.contains(concern); });
    const int rank = blocked ? 2 : int{concerns.contains(Concern::RegistrationFailed)};
    return (rank + doubt) / 3;
}

/// A series' claim to be the one that is analysed, weightiest first.
struct Claim {
    bool isChosen = false; ///< among rejected ones, the one that is shown stays
    bool isWorkedOnAndCurrent = false;
    bool isWorkedOn = false;
    bool isRaster = false;
    bool hasScale = false;
    bool hasKnownOrder = false;
    int bscans = 0;
    bool isCurrent = false;

    auto operator<=>(const Claim&) const = default;
};

/// Of those that are rejected, or of those that are not.
std::optional<SeriesKey> bestOf(Change& change, const VisitRecord& visit, Modality modality, bool rejected) {
    std::map<Claim, SeriesKey> ranked;
    for (const SeriesRecord& series : visit.series) {
        if (series.modality == modality) {
            Row row = change
                          .run("SELECT picked, order_assumed, EXISTS (SELECT 1 FROM results WHERE series = s.key AND "
                               "is_current = 1 AND (author <> 'program' OR approved_at IS NOT NULL)) FROM series s "
                               "WHERE key = ?",
                               series.key)
                          .front();
            int picked = 0;
            bool orderAssumed = false, worked = false;
            row.takeInto(picked, orderAssumed, worked);
            if (rejected != (picked < 0)) {
                continue;
            }
            const bool current = series.key == visit.scan || series.key == visit.faf;
            const Claim claim{.isChosen = rejected ? current : picked > 0,
                              .isWorkedOnAndCurrent = worked && current,
                              .isWorkedOn = worked,
                              .isRaster = series.pattern == ScanPattern::Raster,
                              .hasScale = series.spacing || series.pixelSize,
                              .hasKnownOrder = !orderAssumed,
                              .bscans = series.bscans,
                              .isCurrent = current};
            ranked.emplace(claim, series.key);
        }
    }
    return ranked.empty() ? std::nullopt : std::optional(ranked.rbegin()->second);
}

void markUngradable(Change& change, VisitKey key, bool ungradable, const std::string& reason) {
    if (ungradable) {
        change.run("UPDATE visits SET ungradable_by = ?, ungradable_at = ?, ungradable_reason = ? WHERE key = ?",
                   change.signature().user, change.signature().time, reason, key);
        change.log(reason.empty() ? Message("Marked the visit as ungradable.")
                                  : Message("Marked the visit as ungradable: %1", reason),
                   key);
    } else {
        change.run(
            "UPDATE visits SET ungradable_by = NULL, ungradable_at = NULL, ungradable_reason = NULL WHERE key = ?",
            key);
        change.log(Message("Took back the mark of the visit as ungradable."), key);
    }
}

} // namespace

void assess(Change& change, VisitKey key) {
    const VisitWork visit = visitWork(change, key);
    const std::set<Concern> concerns = concernsOf(visit);
    unsigned bits = 0;
    for (const Concern concern : concerns) {
        bits |= 1U << static_cast<unsigned>(concern);
    }
    change.run("UPDATE visits SET review = ?, concerns = ?, badness = ? WHERE key = ?", reviewOf(visit), bits,
               badnessOf(visit, concerns), key);
    rankEyes(change, visit.record.patientKey);
}

void pick(Change& change, const SeriesRecord& series) {
    if (!series.isScan() && series.modality != Modality::Faf && series.modality != Modality::Unknown) {
        throw InputError(Message("The picture is not blue autofluorescence, by its file's own account."));
    }
    const Modality modality = series.isScan() ? Modality::Oct : Modality::Faf;
    change.run("UPDATE series SET modality = ? WHERE key = ?", modality, series.key);
    change.run("UPDATE series SET picked = CASE WHEN key = ? THEN 1 WHEN picked < 0 THEN -1 ELSE 0 END WHERE visit = ? "
               "AND modality = ?",
               series.key, series.visit, modality);
}

void chooseSeries(Change& change, VisitKey key) {
    const VisitRecord visit = visitWork(change, key).record;
    if (visit.series.empty()) {
        change.run("DELETE FROM visits WHERE key = ?", key);
        return;
    }
    const auto bestPair = [&](bool rejected) {
        return std::pair(bestOf(change, visit, Modality::Oct, rejected),
                         bestOf(change, visit, Modality::Faf, rejected));
    };
    auto [scan, faf] = bestPair(false);
    const bool lacksGoodSeries = !scan && !faf;
    if (lacksGoodSeries) { // the rejected ones are then shown, under the mark
        std::tie(scan, faf) = bestPair(true);
    }
    const bool markChanges = (scan || faf) && lacksGoodSeries != visit.markedUngradable.has_value();
    if (markChanges) {
        markUngradable(change, key, lacksGoodSeries, {});
    }
    if (markChanges || scan != visit.scan || faf != visit.faf) {
        change.run("UPDATE visits SET scan = ?, faf = ? WHERE key = ?", scan, faf, key);
        raiseRevision(change, key);
    }
    assess(change, key);
}

void withdrawApproval(Change& change, const SeriesRecord& series, Part part) {
    for (const WorkPlace place : placesOn(change, series.key)) {
        if (Work work = currentWork(change, place).value(); place.part == part && work.approval) {
            work.approval.reset();
            replaceWork(change, place, work);
            change.log(factsOf(part).withdrawn, series.visit);
        }
    }
}

} // namespace storage

using namespace storage;

void Archive::choose(const VisitRecord& visit, SeriesKey series) const {
    Change change(*this);
    const VisitRecord now = unchangedVisit(change, visit.key, visit.revision).record;
    if (now.find(series) == nullptr) {
        throw EditConflict(Message("The visit has no series %1.", std::to_underlying(series)));
    }
    pick(change, *now.find(series));
    change.log(Message("Chose series %1 for the analysis.", std::to_underlying(series)), now.key);
    chooseSeries(change, now.key);
    change.commit();
}

void Archive::setUngradable(const VisitRecord& visit, bool ungradable, const std::string& reason) const {
    Change change(*this);
    const VisitRecord now = unchangedVisit(change, visit.key, visit.revision).record;
    if (now.markedUngradable || ungradable) {
        if (ungradable) {
            change.run("UPDATE series SET picked = -1 WHERE visit = ?", now.key);
        } else { // only those that the person has before them
            change.run("UPDATE series SET picked = 1 WHERE key IN (?, ?)", now.scan, now.faf);
        }
        markUngradable(change, visit.key, ungradable, reason);
        raiseRevision(change, visit.key);
        assess(change, visit.key);
        change.commit();
    }
}

} // namespace retinacast
