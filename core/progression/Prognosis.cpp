#include "progression/Prognosis.h"

#include "eye/Days.h"
#include "image/Pixelwise.h"
#include "lesions/FoveaDistance.h"
#include "registration/Filters.h"

#include <numbers>
#include <ranges>

namespace retinacast {
namespace {

/// Older growth says little about where today's edge is fast.
constexpr double yearsOfDirections = 3;

/// One stretch of an edge is faster or slower than the map has it, by about this share.
constexpr double localSpeedSpread = 0.4;

const std::string& methodAt(const Progression& eye, Measure measure, const TrendPoint& point) {
    return eye.visits[point.visit].of(kindOf(measure))->method;
}

/// Of the visits that speak for the rate, the earliest of the last few years, or else the latest before them.
const TrendPoint* pointForDirections(const Progression& eye, const Prognosis& prognosis) {
    const std::vector<std::chrono::sys_days> days = prognosis.course.ownDays();
    const TrendPoint* chosen = nullptr;
    for (const TrendPoint& point : eye.trend(prognosis.measure).points | std::views::reverse) {
        const bool serves = point.compared && std::ranges::contains(days, point.date) &&
                            daysBetween(point.date, prognosis.start.date) >= fewestDaysForRate &&
                            methodAt(eye, prognosis.measure, point) == prognosis.start.method;
        if (serves && (chosen == nullptr || yearsBetween(point.date, prognosis.start.date) <= yearsOfDirections)) {
            chosen = &point;
        }
    }
    return chosen;
}

std::optional<FoveaOutlook> foveaOutlookOf(const Prognosis& prognosis, const View& view, double correction) {
    const AtrophyMap& map = *prognosis.map;
    const std::optional<Point> fovea = view.fovea.transform(map.toView.inverse());
    double months = fovea ? nearestValue(map.months, *fovea, missing) : missing;
    if (std::isnan(months)) {
        return std::nullopt;
    }
    const Map distances = distanceUmTo(map.lesionAfter(0), map.pixelSize);
    const float onMapUm = nearestValue(distances, *fovea, missing);
    // A FAF's distance is the one that its grader saw. A raster's edge lies between its B-scans, where the map has it.
    const double distanceUm = kindOf(prognosis.measure) == ViewKind::Faf
                                  ? correction * foveaDistanceUm(view.lesions.at(prognosis.measure).mask.unpacked(),
                                                                 view.pixelSize, *view.fovea)
                                                     .value_or(HUGE_VAL)
                                  : onMapUm;
    if (distanceUm == 0) {
        return FoveaOutlook();
    }
    if (prognosis.start.area.lowerBound) { // the unseen part may lie nearer, and its edge takes a share of the growth
        return std::nullopt;
    }
    // A rate is positive and skewed, so its uncertainty is taken as a factor.
    constexpr double normal = 1.645;
    constexpr double slowestMmPerYear = 0.02;
    const Prediction rate = prognosis.rootMmPerYear();
    const double mmPerYear = std::max(rate.expected, slowestMmPerYear);
    const double spread = std::hypot((rate.interval.high - rate.expected) / normal / mmPerYear, localSpeedSpread);
    const double factor = std::exp(normal * std::sqrt(std::log1p(spread * spread)));

    if (onMapUm == 0) { // the gap is too narrow for the map, so it closes as fast as a disc's edge moves
        months = 12 * distanceUm / 1000 / (mmPerYear * std::numbers::inv_sqrtpi);
    }

    // Beyond the map's end, the time is still needed for the range's early end.
    const auto nearer = std::ranges::count_if(distances.values(), [=](float um) { return um > 0 && um <= onMapUm; });
    const double startMm2 = prognosis.start.area.number;
    const double rootMm =
        std::sqrt(startMm2 + static_cast<double>(nearer) * map.pixelSize.areaMm2()) - std::sqrt(startMm2);
    const double middle = std::isinf(months) ? std::max(farthestMonths, 12 * rootMm / mmPerYear) : months;
    const auto capped = [](double each) {
        return each > farthestMonths ? std::numeric_limits<double>::infinity() : each;
    };
    const double slack = edgeErrorUm / distanceUm;
    return FoveaOutlook{
        distanceUm,
        {months, {capped(middle / factor * std::max(0.0, 1 - slack)), capped(middle * factor * (1 + slack))}}};
}

/// The eye's areas before the start, at the start's scale.
AreaSeries areasBefore(const Progression& eye, const Prognosis& prognosis, const TrendPoint& point) {
    AreaSeries areas = areasOf(eye, prognosis.measure, point.date - std::chrono::days(1));
    if (const std::optional<Value>& same = point.comparedUncut;
        same && !same->lowerBound && same->number >= smallestProjectedMm2) {
        for (DatedArea& each : areas) {
            each.area.number *= prognosis.start.area.number / same->number;
        }
    }
    return areas;
}

/// A lesion that is not all seen may be of any size.
double upperLimitOf(const Prognosis& prognosis, double ofWhatIsSeen) {
    return prognosis.start.area.lowerBound ? std::numeric_limits<double>::infinity() : ofWhatIsSeen;
}

} // namespace

bool Prognosis::hasOwnSpeed() const {
    return daysBetween(since, start.date) >= fewestDaysForRate;
}

Prediction Prognosis::mm2PerYear() const {
    const auto grown = [&](double mm) { return mm * (2 * std::sqrt(start.area.number) + mm); };
    const auto [expected, interval] = rootMmPerYear();
    return {grown(expected), {grown(interval.low), upperLimitOf(*this, grown(interval.high))}};
}

Prediction Prognosis::areaMm2After(double months) const {
    const auto [expected, interval] = course.areaMm2After(months);
    return {expected, {interval.low, upperLimitOf(*this, interval.high)}};
}

bool hasOpenScaleConflict(const Progression& eye, Measure measure) {
    return !std::ranges::all_of(eye.frame(kindOf(measure)).scaleConflicts, &ScaleConflict::corrected);
}

AreaSeries areasOf(const Progression& eye, Measure measure, std::chrono::sys_days until) {
    AreaSeries areas;
    for (const TrendPoint& point : eye.trend(measure).points) {
        if (point.compared && point.date <= until) {
            areas.push_back({point.date, *point.comparedUncut, methodAt(eye, measure, point)});
        }
    }
    return areas;
}

Prognosed prognosisAt(std::size_t visit, Measure measure, const Progression& eye, const Progression* fellow,
                      const Population& population) {
    const Trend& trend = eye.trend(measure);
    const auto found = std::ranges::find(trend.points, visit, &TrendPoint::visit);
    if (found == trend.points.end()) {
        return prognosisOfNothing();
    }
    const TrendPoint& point = *found;
    if (hasOpenScaleConflict(eye, measure)) {
        return std::unexpected(Message("There is no prognosis, since the pictures' scales contradict each other."));
    }
    const double correction = correctionOf(eye.frame(kindOf(measure)).scaleConflicts, visit);
    Prognosis prognosis;
    prognosis.measure = measure;
    prognosis.visit = visit;
    prognosis.start = {
        point.date, {point.own.number * correction * correction, point.own.lowerBound}, methodAt(eye, measure, point)};
    const double startMm2 = prognosis.start.area.number;

    const AreaSeries before = areasBefore(eye, prognosis, point);
    AreaSeries own = withoutFalls(before, population);
    const auto isFarLarger = [&](const DatedArea& each) {
        return each.method == prognosis.start.method && fallsBeyondNoise(each.area.number, startMm2, population);
    };
    if (!point.own.lowerBound && std::ranges::any_of(own, isFarLarger)) {
        return std::unexpected(Message("There is no prognosis, since the area fell by more than grading noise."));
    }
    if (startMm2 < smallestProjectedMm2) {
        return std::unexpected(Message("There is no atrophy large enough for a prognosis."));
    }
    // An area that cannot be compared with the earlier ones is a start, and no step.
    const bool isComparable = point.comparedUncut && !point.comparedUncut->lowerBound;
    own.push_back({point.date, {startMm2, !isComparable}, prognosis.start.method});
    if (isComparable && !before.empty() && !before.back().area.lowerBound &&
        before.back().method == prognosis.start.method) {
        const double fromMm2 = before.back().area.number;
        prognosis.lastChange = {before.back().date, startMm2 - fromMm2,
                                noiseRootMm(population) * (std::sqrt(startMm2) + std::sqrt(fromMm2))};
    }
    const bool hasFellow = fellow != nullptr && !hasOpenScaleConflict(*fellow, measure);
    const AreaSeries fellows =
        hasFellow ? areasOf(*fellow, measure, point.date + std::chrono::days(mostDaysWithinVisit)) : AreaSeries();
    prognosis.course = RootCourse(own, withoutFalls(fellows, population), population);

    const std::vector<std::chrono::sys_days> days = prognosis.course.ownDays();
    const std::vector<std::chrono::sys_days> fellowDays = prognosis.course.fellowDays();
    const auto areApproved = [](const Trend& of, const std::vector<std::chrono::sys_days>& on) {
        return std::ranges::all_of(
            of.points, [&](const TrendPoint& each) { return each.approved || !std::ranges::contains(on, each.date); });
    };
    prognosis.visits = static_cast<int>(days.size()) + (std::ranges::contains(days, point.date) ? 0 : 1);
    prognosis.since = days.empty() ? point.date : days.front();
    prognosis.fellowVisits = static_cast<int>(fellowDays.size());
    prognosis.estimated = point.estimated || correction != 1;
    prognosis.approved =
        point.approved && areApproved(trend, days) && (!hasFellow || areApproved(fellow->trend(measure), fellowDays));

    const TrendPoint* earlier = point.compared ? pointForDirections(eye, prognosis) : nullptr;
    prognosis.map = std::make_shared<const AtrophyMap>(atrophyMapOf(eye, measure, point, earlier, prognosis.course));
    if (prognosis.map->edgeMm > 0 && !point.own.lowerBound) {
        prognosis.edgeMmPerYear = 2 * std::sqrt(startMm2) * prognosis.rootMmPerYear().expected / prognosis.map->edgeMm;
    }
    prognosis.fovea = foveaOutlookOf(prognosis, *eye.visits[visit].of(kindOf(measure)), correction);
    return prognosis;
}

Prognosed prognosisOfNothing() {
    return std::unexpected(Message("There is no prognosis, since no atrophy could be measured."));
}

Prognosed prognosisOf(const Progression& eye, const Progression* fellow, const Population& population) {
    const Trend& trend = eye.trend(leadingMeasureOf(eye));
    if (trend.points.empty()) {
        return prognosisOfNothing();
    }
    return prognosisAt(trend.points.back().visit, trend.measure, eye, fellow, population);
}

std::optional<Map> expectedOnScan(const Prognosis& prognosis, const Progression& eye, double months, int rows,
                                  int columns) {
    const VisitViews& visit = eye.visits[prognosis.visit];
    return visit.transform(kindOf(prognosis.measure), ViewKind::Oct).transform([&](const Affine& toScan) {
        const Affine toGrid = rescaling(static_cast<double>(columns) / visit.oct->grey.columns(),
                                        static_cast<double>(rows) / visit.oct->grey.rows());
        return asMap(prognosis.map->lesionAfter(months, toGrid * toScan * prognosis.map->toView, rows, columns));
    });
}

GrowthAround growthAround(const Progression& progression, Measure measure, std::chrono::sys_days day) {
    AreaSeries after = areasOf(progression, measure);
    std::erase_if(after, [&](const DatedArea& each) { return each.date < day; });
    const Course course = factsOf(measure).course;
    return {growthOf(areasOf(progression, measure, day), course), growthOf(after, course)};
}

} // namespace retinacast
