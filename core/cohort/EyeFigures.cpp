#include "cohort/EyeFigures.h"

#include "archive/Packing.h"
#include "lesions/Runs.h"
#include "registration/Filters.h"
#include "wording/PrognosisWording.h"

#include <format>
#include <numbers>

namespace retinacast {

// Static, and not in an unnamed namespace, where the packer would not find them.
static void fields(auto& io, Either<std::chrono::sys_days> auto& day) {
    std::int64_t number = day.time_since_epoch().count();
    io(number);
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(day)>>) {
        day = std::chrono::sys_days(std::chrono::days(number));
    }
}

static void fields(auto& io, Either<Range> auto& range) {
    io(range.low, range.high);
}

static void fields(auto& io, Either<Prediction> auto& prediction) {
    io(prediction.expected, prediction.interval);
}

static void fields(auto& io, Either<Marks> auto& marks) {
    io(marks.lowerBound, marks.estimated, marks.approved);
}

static void fields(auto& io, Either<MarkedFigure> auto& figure) {
    io(figure.number, figure.marks);
}

static void fields(auto& io, Either<MarkedArea> auto& area) {
    io(area.date, area.mm2);
}

static void fields(auto& io, Either<DatedArea> auto& dated) {
    io(dated.date, dated.area.number, dated.area.lowerBound, dated.method);
}

static void fields(auto& io, Either<EntryLesion> auto& lesion) {
    io(lesion.area, lesion.foci, lesion.largestDiameterMm, lesion.isInDoubt);
}

static void fields(auto& io, Either<MeasuredRate> auto& rate) {
    io(rate.mm2PerYear.perYear, rate.mm2PerYear.interval, rate.marks);
}

static void fields(auto& io, Either<FoveaOutlook> auto& fovea) {
    io(fovea.distanceUm, fovea.months);
}

static void fields(auto& io, Either<Outlook> auto& outlook) {
    io(outlook.mm2PerYear, outlook.areaMm2, outlook.marks, outlook.fovea, outlook.foveaMarks);
}

static void fields(auto& io, Either<EyeFigures> auto& eye) {
    io(eye.eye, eye.measure, eye.latest, eye.course, eye.rate, eye.outlook, eye.toFoveaMm, eye.ddaf, eye.whyWithheld,
       eye.shrinks, eye.doubt, eye.visitsLeftOut, eye.firstDay, eye.whyNoRate);
    for (auto& areas : eye.approvedAreas) {
        io(areas);
    }
}

namespace {

/// Raise the layout's number with any change to the fields above.
std::string wholeStampOf(const std::string& stamp) {
    return sha256Of(
        std::format("layout 2, {} measures, version {}, {}", measureTable.size(), RETINACAST_VERSION, stamp));
}

std::optional<EntryLesion> entryLesionOf(const EyeHistory& eye) {
    const Trend& trend = eye.progression.trend(Measure::Ddaf);
    if (trend.points.empty()) {
        return std::nullopt;
    }
    const TrendPoint& point = trend.points.back();
    const VisitSummary& visit = eye.visits.at(point.visit);
    const View& view = *eye.progression.visits.at(point.visit).faf;
    const double correction = correctionOf(eye.progression.frame(ViewKind::Faf).scaleConflicts, point.visit);
    const MarkedFigure area{point.own.number * correction * correction,
                            {point.own.lowerBound, point.estimated || correction != 1, point.approved}};
    return EntryLesion{{point.date, area},
                       visit.faf.value().ddaf.foci,
                       correction * largestDiameterMmOf(view.lesions.at(Measure::Ddaf).mask.unpacked(), view.pixelSize),
                       hasOpenScaleConflict(eye.progression, Measure::Ddaf) ||
                           std::ranges::contains(eye.doubts, visit.record.faf, &Finding::series)};
}

/// Like the area, it is the prognosis's, which corrects a contradicted scale. A FAF has one without a prognosis too.
std::optional<MarkedFigure> distanceToFoveaOf(const EyeHistory& eye, Measure measure, const TrendPoint& latest) {
    const VisitSummary& visit = eye.visits.at(latest.visit);
    Marks marks = foveaMarksOf(visit, measure, latest.approved);
    marks.estimated = marks.estimated || latestAreaOf(eye, latest).marks.estimated;
    std::optional<double> mm;
    if (eye.prognosis && eye.prognosis->fovea) {
        mm = eye.prognosis->fovea->distanceUm / 1000;
    } else if (measure == Measure::Ddaf) {
        mm = visit.faf.value().ddaf.foveaDistanceMm;
    }
    return mm.transform([&](double number) { return MarkedFigure{number, marks}; });
}

AreaSeries approvedAreasOf(const Progression& eye, Measure measure) {
    AreaSeries areas = hasOpenScaleConflict(eye, measure) ? AreaSeries() : areasOf(eye, measure);
    for (const TrendPoint& point : eye.trend(measure).points) {
        std::erase_if(areas, [&](const DatedArea& each) { return !point.approved && each.date == point.date; });
    }
    return areas;
}

void addLeadingFigures(EyeFigures& figures, const EyeHistory& eye, const Trend& trend) {
    const TrendPoint& latest = trend.points.back();
    figures.latest = {latest.date, latestAreaOf(eye, latest)};
    figures.toFoveaMm = distanceToFoveaOf(eye, trend.measure, latest);
    for (const TrendPoint& point : trend.points) {
        if (point.compared) {
            figures.course.push_back(
                {point.date, {point.compared->number, {point.compared->lowerBound, trend.estimated, point.approved}}});
        } else {
            ++figures.visitsLeftOut;
        }
    }
    if (trend.growth) {
        figures.rate = {trend.growth->areaMm2, marksOf(trend, *trend.growth)};
    } else if (figures.course.size() > 1) {
        figures.whyNoRate = trend.growth.error();
    }
    if (const Prognosed& prognosis = eye.prognosis) {
        figures.outlook = {prognosis->mm2PerYear(), prognosis->areaMm2After(projectedMonths), marksOf(*prognosis),
                           prognosis->fovea,
                           foveaMarksOf(eye.visits.at(prognosis->visit), trend.measure, prognosis->approved)};
    }
    figures.shrinks = hasFallingArea(eye, trend);
}

EyeFigures figuresOfEye(const PatientHistory& history, Eye side) {
    EyeFigures figures{.eye = side, .firstDay = history.firstDay()};
    for (const LeftOutVisit& visit : history.leftOut) {
        if (visit.record.eye == side) {
            figures.whyWithheld = visit.reason;
            ++figures.visitsLeftOut;
        }
    }
    const EyeHistory* eye = history.find(side);
    if (eye == nullptr) {
        return figures;
    }
    const Progression& progression = eye->progression;
    figures.measure = leadingMeasureOf(progression);
    figures.whyWithheld = eye->prognosis ? std::nullopt : std::optional(eye->prognosis.error());
    figures.ddaf = entryLesionOf(*eye);
    figures.doubt = eye->doubts.empty() ? std::nullopt : std::optional(eye->doubts.front().words);
    if (const Trend& trend = progression.trend(figures.measure); !trend.points.empty()) {
        addLeadingFigures(figures, *eye, trend);
    }
    for (const Measure measure : fittedMeasures) {
        figures.approvedAreas.at(std::to_underlying(measure)) =
            figures.doubt ? AreaSeries() : approvedAreasOf(progression, measure);
    }
    return figures;
}

} // namespace

PatientFigures figuresOf(const PatientHistory& history) {
    return {figuresOfEye(history, Eye::Right), figuresOfEye(history, Eye::Left)};
}

std::string packedFigures(const PatientFigures& figures, const std::string& stamp) {
    return packed(wholeStampOf(stamp), figures[0], figures[1]);
}

std::optional<PatientFigures> unpackedFigures(std::string_view bytes, const std::string& stamp) try {
    Unpacker read(bytes);
    std::string stamped;
    read(stamped);
    if (stamped != wholeStampOf(stamp)) {
        return std::nullopt;
    }
    PatientFigures figures;
    read(figures[0], figures[1]);
    return figures;
} catch (const InputError&) {
    return std::nullopt; // they can be made again
}

double largestDiameterMmOf(const Mask& lesion, PixelSize size) {
    // The ends of the longest line are ends of runs. Widths in whole degrees miss its length by under 0.004 %.
    const Components parts = componentsOf(lesion);
    const Runs runs = runsOf(lesion);
    double longestUm = 0;
    for (int degrees = 0; degrees < 180; ++degrees) {
        const double perColumn = size.xUm * std::cos(degrees * std::numbers::pi / 180);
        const double perRow = size.yUm * std::sin(degrees * std::numbers::pi / 180);
        std::vector<Range> reach(parts.sizes.size(), {HUGE_VAL, -HUGE_VAL});
        for (const Run& run : runs) {
            auto& [low, high] = reach[static_cast<std::size_t>(parts.labels(run.row, run.first))];
            for (const int column : {run.first, run.first + run.count - 1}) {
                low = std::min(low, column * perColumn + run.row * perRow);
                high = std::max(high, column * perColumn + run.row * perRow);
            }
            longestUm = std::max(longestUm, high - low);
        }
    }
    return runs.empty() ? 0 : (longestUm + std::min(size.xUm, size.yUm)) / 1000;
}

} // namespace retinacast
