#include "cohort/Cohort.h"

#include "archive/Identity.h"
#include "forecast/NetworkFrame.h"
#include "formats/Pictures.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"

#include <set>

namespace retinacast {
namespace {

struct VisitSeries {
    Series series;
    ReadOptions options;
};

/// An eye's length changes the scale by less than this.
bool areOfOneRaster(ScanSpacing nominal, ScanSpacing given) {
    const auto isNear = [](double a, double b) { return std::max(a, b) <= 1.3 * std::min(a, b); };
    return isNear(nominal.lateralUm, given.lateralUm) && isNear(nominal.betweenUm, given.betweenUm);
}

VisitSeries seriesOf(const CohortVisit& visit, ReadOptions options) {
    const Listing listing = listSeries(*visit.scan);
    options.eye = visit.eye;
    const auto fits = [&](const Series& series) {
        return series.kind == SeriesKind::Oct && series.acquisition.eye == visit.eye;
    };
    if (std::ranges::count_if(listing.series, fits) > 1) { // otherwise the table may well hold shifted dates
        options.date = visit.date;
    }
    const Series& series = chooseSeries(listing, *visit.scan, SeriesKind::Oct, options);
    if (series.acquisition.eye != Eye::Unknown && series.acquisition.eye != visit.eye) {
        throw InputError(*visit.scan, Message("is a scan of %1, not of %2.", series.acquisition.eye, visit.eye));
    }
    if (series.spacing && series.scaleSource != ScaleSource::Nominal) {
        options.spacing.reset();
    } else if (!series.spacing && !options.spacing) {
        throw InputError(*visit.scan, Message("has no scale, so its spacing must be given."));
    } else if (series.spacing && options.spacing && !areOfOneRaster(*series.spacing, *options.spacing)) {
        throw InputError(*visit.scan, Message("has a nominal spacing far from the given one, which may be meant for "
                                              "other scans; convert it with its own spacing first."));
    }
    return {series, options};
}

CohortVisit visitOf(const TableRow& row, const ReadOptions& reading) {
    CohortVisit visit{row, folded(row.text("patient")), row.eye("eye"), row.date("date"), {}, {}};
    if (row.has("scan")) {
        visit.scan = row.path("scan");
    }
    const std::filesystem::path maskFile = row.path("atrophy");
    try {
        const Map mask = asMap(readMask(maskFile));
        visit.atrophy = resized(mask, framePixels, framePixels);
        if (visit.scan) {
            seriesOf(visit, reading);
        }
    } catch (const InputError& error) {
        throw row.error(error.message());
    }
    return visit;
}

auto keyOf(const CohortVisit& visit) {
    return std::tie(visit.patient, visit.eye, visit.date);
}

/// Nothing says which of two rows for one visit is right, so both go unless they agree.
void dropRepeats(Cohort& cohort) {
    std::vector<CohortVisit> kept;
    for (const CohortVisit& visit : cohort.visits) {
        const auto same = std::ranges::equal_range(cohort.visits, keyOf(visit), {}, keyOf);
        const auto other = std::ranges::find_if(same, [&](const CohortVisit& repeat) {
            return repeat.scan != visit.scan || repeat.atrophy != visit.atrophy;
        });
        if (other != same.end()) {
            cohort.unusableRows.push_back(
                visit.row.error(Message("Line %1 has other files for this eye and date.", other->row.line())));
        } else if (&visit == &same.front()) {
            kept.push_back(visit);
        }
    }
    cohort.visits = std::move(kept);
}

} // namespace

Cohort readCohort(const std::filesystem::path& file, const ReadOptions& reading, const Progress& progress) {
    Cohort cohort{file, reading, {}, {}};
    const std::vector<TableRow> rows = readTable(file, {"patient", "eye", "date", "scan", "atrophy"});
    for (double done = 0; const TableRow& row : rows) {
        try {
            cohort.visits.push_back(visitOf(row, reading));
        } catch (const InputError& error) {
            cohort.unusableRows.push_back(error);
        }
        progress.report(++done / static_cast<double>(rows.size()));
    }
    std::ranges::stable_sort(cohort.visits, {}, keyOf);
    dropRepeats(cohort);
    if (cohort.visits.empty()) {
        throw cohort.unusableRows.empty() ? InputError(file, Message("lists no visit.")) : cohort.unusableRows.front();
    }
    return cohort;
}

Scan loadVisitScan(const Cohort& cohort, const CohortVisit& visit) {
    const auto [series, options] = seriesOf(visit, cohort.reading);
    return loadScan(series, options);
}

std::vector<VisitPair> pairVisits(const Cohort& cohort, int months, int windowDays) {
    std::vector<VisitPair> pairs;
    for (auto first = cohort.visits.begin(); first != cohort.visits.end(); ++first) {
        const auto end = std::find_if(first, cohort.visits.end(), [&](const CohortVisit& visit) {
            return visit.patient != first->patient || visit.eye != first->eye;
        });
        const auto followUps = Horizon{first->date, months, windowDays}.nearestOf(
            std::span(first + 1, end), [](const CohortVisit& visit) { return std::optional(visit.date); });
        if (first->scan && !followUps.empty()) {
            pairs.push_back({&*first, followUps.front()});
        }
    }
    return pairs;
}

std::vector<InputError> unpairedEyes(const Cohort& cohort, int months, int windowDays) {
    std::set<std::pair<std::string, Eye>> settled;
    for (const VisitPair& pair : pairVisits(cohort, months, windowDays)) {
        settled.emplace(pair.first->patient, pair.first->eye);
    }
    std::vector<InputError> errors;
    for (const CohortVisit& visit : cohort.visits) {
        if (!settled.empty() && settled.emplace(visit.patient, visit.eye).second) {
            errors.push_back(visit.row.error(Message(
                "This eye has no scan with a follow-up %1 months later, give or take %2 days.", months, windowDays)));
        }
    }
    return errors;
}

} // namespace retinacast
