#include "workflow/History.h"

#include "archive/Confirmations.h"
#include "archive/StoredMatches.h"
#include "archive/StoredPopulation.h"
#include "base/Parallel.h"
#include "learning/KeptMemory.h"
#include "workflow/AnalysisViews.h"
#include "workflow/Belonging.h"
#include "workflow/EyeContext.h"

#include <ranges>
#include <utility>

namespace retinacast {
namespace {

using std::chrono::sys_days;

std::optional<LeftOutVisit> refusalOf(const VisitRecord& record) {
    if (record.review == Review::Ungradable) {
        const std::string& reason = record.ungradableReason;
        return LeftOutVisit{record, Message("It is marked as ungradable."),
                            reason.empty() ? std::nullopt : std::optional(Message("Reason: %1", reason))};
    }
    if (standsAlone(record)) {
        return LeftOutVisit{record, Message("Its eye or its date is unknown."), {}};
    }
    if (!record.scan && !record.faf) {
        return LeftOutVisit{record, Message("It has neither a scan nor a FAF."), {}};
    }
    return std::nullopt;
}

bool lacksMeasurements(const Analysis& analysis) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    return (analysis.hasScaledScan() && !analysis.measurements()) ||
           (faf != nullptr && (!faf->lesion().isDecided() || (analysis.hasScan() && !faf->registration())));
}

enum class KeptVisits { Used, Ignored };

class HistoryReader {
public:
    HistoryReader(const Archive& archive, const Models& models, const PatientHistory* earlier, LatestScans scans,
                  KeptVisits kept)
        : m_archive(archive.readOnly()), m_models(models), m_earlier(earlier), m_keepsScans(scans == LatestScans::Kept),
          m_usesKeptVisits(kept == KeptVisits::Used) {}

    PatientHistory read(PatientKey patient, const Progress& progress) {
        m_history.surveyInputs = surveyInputsOf(m_archive, patient);
        m_history.patient = m_archive.patient(patient);
        m_history.record = clinicalRecordOf(m_archive, patient);
        m_matches = Matches(storedMatches(m_archive, patient));
        m_history.personsMatches = m_matches.persons();
        m_history.asStored = m_archive.visits(patient);
        readEyes(progress);
        m_history.strays = straysAmong(m_history.eyes, confirmedSeriesOf(m_archive, patient), m_matches,
                                       std::bind_front(&HistoryReader::discSideOf, this), progress.part(1, 1));
        if (std::ranges::any_of(m_history.strays, &Finding::isLeftOut)) {
            m_earlier = &m_asFiled.emplace(m_history);
            readEyes(progress.part(1, 1));
        }
        noteStrays(m_history);
        m_history.population = populationOf(m_archive);
        m_history.modelHashes = measuringHashesOf(m_models);
        parallelFor(static_cast<int>(m_history.eyes.size()), [&](int index) {
            EyeHistory& eye = m_history.eyes[static_cast<std::size_t>(index)];
            eye.prognosis =
                unlessContested(prognosisOf(eye.progression, m_history.fellowOf(eye.eye), m_history.population), eye);
        });
        m_history.unstoredMatches = m_matches.unstored();
        return std::move(m_history);
    }

private:
    struct Read : MeasuredVisit {
        std::optional<Analysis> withForecasts = {}; ///< where they were wanted
    };

    struct Wanted {
        const VisitRecord* record = nullptr;
        bool withForecasts = false;
    };

    Eye discSideOf(VisitKey visit, ViewKind kind, const VesselPicture& picture) {
        m_history.discsSought.emplace(visit, kind);
        return keptDiscSides(m_archive)(visit, kind, picture);
    }

    void readEyes(const Progress& progress) {
        m_history.eyes.clear();
        m_history.leftOut.clear();
        std::map<Eye, std::vector<VisitRecord>> usable;
        for (const VisitRecord& record : m_history.asStored) {
            if (std::optional<LeftOutVisit> refusal = refusalOf(record)) {
                m_history.leftOut.push_back(std::move(*refusal));
            } else if (VisitRecord kept = withoutStrays(record, m_history.strays); kept.scan || kept.faf) {
                usable[record.eye].push_back(std::move(kept));
            }
        }
        readFinished(usable, progress.part(0, 0.2));
        const double each = 0.8 / std::max(1.0, static_cast<double>(usable.size()));
        for (double from = 0.2; const auto& [eye, records] : usable) {
            readEye(eye, records, progress.part(from, from + each));
            from += each;
        }
    }

    /// Visits that need no network are read side by side. The others follow one at a time, each on all cores.
    void readFinished(const std::map<Eye, std::vector<VisitRecord>>& usable, const Progress& progress) {
        const KeptMemory forTheNextScan;
        std::vector<Wanted> all;
        for (const std::vector<VisitRecord>& records : usable | std::views::values) {
            for (bool hasScan = false; const VisitRecord& record : records | std::views::reverse) {
                all.push_back({&record, m_keepsScans && record.scan && !std::exchange(hasScan, true)});
            }
        }
        std::vector<std::optional<Read>> reads(all.size() > 1 ? all.size() : 0);
        const auto readOne = [&](int index) {
            const auto place = static_cast<std::size_t>(index);
            try {
                reads[place] = readVisit(all[place], nullptr);
            } catch (const InputError&) {
                reads[place].reset(); // tryToRead will meet it again, and tell
            }
        };
        parallelFor(static_cast<int>(reads.size()), readOne, progress);
        m_finished.clear();
        for (const auto& [wanted, read] : std::views::zip(all, reads)) {
            if (read) {
                m_finished.emplace(std::pair(wanted.record->key, wanted.withForecasts), std::move(*read));
            }
        }
        if (m_finished.size() < reads.size() || reads.empty()) {
            (void)m_models.forecasters(); // a bad model file is no fault of a visit
            (void)m_models.fafModel();
        }
    }

    /// Without a progress for completing it, an unfinished visit gives nothing.
    std::optional<Read> readVisit(Wanted wanted, const Progress* completing) const {
        const std::string context = EyeContext(m_archive, *wanted.record, m_models).inputsOfContext();
        if (std::optional<Read> known = wanted.withForecasts ? std::nullopt : remembered(*wanted.record, context)) {
            return known;
        }
        VisitWork work = workAs(m_archive, *wanted.record);
        std::string inputs = wanted.withForecasts ? "" : inputsOfMeasuring(work, context, m_models);
        if (m_usesKeptVisits && !inputs.empty()) {
            if (std::optional<MeasuredVisit> kept = keptMeasured(m_archive, work.record, inputs, m_models)) {
                return Read{std::move(*kept)};
            }
        }
        const bool mayForecast = wanted.withForecasts || completing != nullptr;
        StoredVisit visit(m_archive, std::move(work), m_models,
                          mayForecast ? StoredVisit::Purpose::Measuring : StoredVisit::Purpose::Comparing);
        if (lacksMeasurements(visit.analysis()) || visit.isOutdated(m_models) ||
            (wanted.withForecasts && !visit.analysis().forecasts())) {
            if (completing == nullptr) {
                return std::nullopt;
            }
            visit.complete(m_models, *completing);
            inputs.clear(); // the archive does not have what was just made
        }
        Read read{{summaryOf(visit.analysis(), visit.record()), visit.views(), std::move(inputs)}};
        read.summary.context = context;
        if (wanted.withForecasts && read.views.oct) {
            read.withForecasts = visit.analysis();
        }
        return read;
    }

    void readEye(Eye eye, const std::vector<VisitRecord>& records, const Progress& progress) {
        EyeHistory history;
        history.eye = eye;
        std::vector<VisitViews> views;
        const double each = 0.8 / static_cast<double>(records.size());
        std::size_t upToLatestScan = 0;
        // From the last one back, since only the latest scan is kept and needs its forecasts.
        for (double from = 0; const VisitRecord& record : records | std::views::reverse) {
            if (std::optional<Read> read = tryToRead(record, history, progress.part(from, from + each))) {
                upToLatestScan += history.latestScan ? 1 : 0;
                history.visits.insert(history.visits.begin(), std::move(read->summary));
                views.insert(views.begin(), std::move(read->views));
            }
            from += each;
        }
        if (views.empty()) {
            return;
        }
        history.latestScanVisit = history.latestScan ? upToLatestScan - 1 : 0;
        const EyeHistory* earlier = m_earlier != nullptr ? m_earlier->find(eye) : nullptr;
        const auto isSame = [](const VisitSummary& before, const VisitSummary& now) {
            return isUnchanged(before.record, now.record) && before.context == now.context;
        };
        if (earlier != nullptr && std::ranges::equal(earlier->visits, history.visits, isSame) &&
            areSame(m_earlier->personsMatches, m_matches.persons())) {
            history.progression = earlier->progression;
        } else {
            history.progression = progressionOf(std::move(views), m_matches, progress.part(0.8, 1));
        }
        m_history.eyes.push_back(std::move(history));
    }

    std::optional<Read> tryToRead(const VisitRecord& record, EyeHistory& eye, const Progress& progress) {
        progress.report(0);
        const Wanted wanted{&record, m_keepsScans && !eye.latestScan && record.scan};
        try {
            auto finished = m_finished.extract({record.key, wanted.withForecasts});
            Read read = finished ? std::move(finished.mapped()) : *readVisit(wanted, &progress);
            if (read.withForecasts) {
                eye.latestScan = read.withForecasts;
            }
            if (!read.inputsToKeep.empty()) {
                m_history.unkeptVisits.push_back(static_cast<const MeasuredVisit&>(read));
            }
            if (read.views.oct || read.views.faf) {
                return read;
            }
            const std::vector<Message>& why = read.summary.lesionCaveats;
            const Message unmeasured("It has no raster and no FAF with a scale in which to measure an area.");
            m_history.leftOut.push_back(
                {read.summary.record,
                 read.summary.whyScanIsWithheld.value_or(why.empty() ? unmeasured : why.front()),
                 {},
                 read.summary.thickness});
        } catch (const InputError& error) {
            m_history.leftOut.push_back({record, Message("It could not be analysed."), error.cause()});
        }
        return std::nullopt;
    }

    std::optional<Read> remembered(const VisitRecord& record, const std::string& context) const {
        const EyeHistory* eye = m_earlier != nullptr ? m_earlier->find(record.eye) : nullptr;
        for (std::size_t index = 0; eye != nullptr && index < eye->visits.size(); ++index) {
            if (isUnchanged(eye->visits[index].record, record) && eye->visits[index].context == context) {
                return Read{{eye->visits[index], eye->progression.visits[index]}};
            }
        }
        return std::nullopt;
    }

    Archive m_archive;
    const Models& m_models;
    const PatientHistory* m_earlier;
    bool m_keepsScans;
    bool m_usesKeptVisits;
    std::optional<PatientHistory> m_asFiled; ///< with the strays, so that the rest need not be opened again
    std::map<std::pair<VisitKey, bool>, Read> m_finished; ///< by what was wanted
    Matches m_matches;
    PatientHistory m_history;
};

} // namespace

const EyeHistory* PatientHistory::find(Eye eye) const {
    const auto found = std::ranges::find(eyes, eye, &EyeHistory::eye);
    return found == eyes.end() ? nullptr : &*found;
}

const Progression* PatientHistory::fellowOf(Eye eye) const {
    const EyeHistory* fellow = find(eye == Eye::Right ? Eye::Left : Eye::Right);
    return fellow != nullptr ? &fellow->progression : nullptr;
}

Prognosed PatientHistory::prognosisAt(VisitKey visit, std::optional<Measure> measure) const {
    for (const EyeHistory& eye : eyes) {
        const auto found =
            std::ranges::find(eye.visits, visit, [](const VisitSummary& each) { return each.record.key; });
        const auto index = static_cast<std::size_t>(found - eye.visits.begin());
        const Measure leading = leadingMeasureOf(eye.progression);
        for (const Measure each :
             measure ? std::vector{*measure} : std::vector{leading, Measure::Ddaf, Measure::RpeLoss}) {
            if (std::ranges::contains(eye.progression.trend(each).points, index, &TrendPoint::visit)) {
                return unlessContested(
                    retinacast::prognosisAt(index, each, eye.progression, fellowOf(eye.eye), population), eye);
            }
        }
    }
    return prognosisOfNothing();
}

std::optional<sys_days> PatientHistory::firstDay() const {
    std::vector<sys_days> days;
    for (const VisitRecord& record : asStored) {
        if (record.date) {
            days.emplace_back(*record.date);
        }
    }
    for (const EyeHistory& eye : eyes) {
        for (const Trend& trend : eye.progression.trends) {
            days.append_range(trend.points | std::views::transform(&TrendPoint::date));
        }
    }
    return days.empty() ? std::nullopt : std::optional(std::ranges::min(days));
}

std::string PatientHistory::code() const {
    return "P" + patient.pseudonym.substr(0, 12);
}

PatientHistory historyOf(const Archive& archive, PatientKey patient, const Models& models, const Progress& progress,
                         const PatientHistory* earlier, LatestScans scans) {
    (void)stampOf(models); // a missing model file is no fault of a visit
    try {
        return HistoryReader(archive, models, earlier, scans, KeptVisits::Used).read(patient, progress);
    } catch (const InputError&) {
        // A kept visit's picture may have proved damaged. Opening every visit leaves out only that one.
        return HistoryReader(archive, models, nullptr, scans, KeptVisits::Ignored).read(patient, progress.part(1, 1));
    }
}

std::string measuringHashesOf(const Models& models) {
    return models.layerHash() + models.fafHash();
}

Prognosed lonePrognosisOf(const Analysis& analysis, const Population& population) {
    VisitViews views = viewsOf(analysis);
    for (std::shared_ptr<const View>* view : {&views.faf, &views.oct}) {
        if (*view && !analysis.acquisition().acquired) {
            View dated = **view;
            dated.acquisition.acquired = Timestamp{sys_days(), {}, {}};
            *view = std::make_shared<const View>(std::move(dated));
        }
    }
    return prognosisOf(progressionOf({views}), nullptr, population);
}

bool isUnchanged(const VisitRecord& earlier, const VisitRecord& later) {
    const auto stateOf = [](const VisitRecord& visit) {
        return std::tie(visit.key, visit.revision, visit.patient, visit.eye, visit.date, visit.scan, visit.faf,
                        visit.review, visit.approvals, visit.values);
    };
    return stateOf(earlier) == stateOf(later);
}

} // namespace retinacast
