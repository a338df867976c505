#include "progression/Growth.h"

#include "eye/Days.h"
#include "lesions/OctLesions.h"

#include <boost/math/distributions/students_t.hpp>

#include <map>
#include <ranges>

namespace retinacast {
namespace {

using Series = std::vector<DatedArea>;

/// The areas of each method that was used twice or more. A lone one says nothing about the slope.
std::vector<Series> seriesOf(std::span<const DatedArea> areas) {
    std::map<std::string, Series> byMethod;
    for (const DatedArea& each : areas) {
        byMethod[each.method].push_back(each);
    }
    std::vector<Series> all(std::from_range, byMethod | std::views::values);
    std::erase_if(all, [](const Series& series) { return series.size() < 2; });
    return all;
}

struct Line {
    double slope = 0;
    double spread = 0;   ///< the sum of the squared years from the mean
    double freedom = 0;  ///< 0 when it passes through every point
    double residual = 0; ///< the deviation of the points about it

    /// How far the true slope may lie off on one side, with this probability, to judge by the residual.
    double reach(double probability) const {
        return freedom > 0 ? quantile(boost::math::students_t(freedom), probability) * residual / std::sqrt(spread) : 0;
    }

    Rate rate() const {
        const double half = reach(0.975);
        return {slope, freedom > 0 ? std::optional(Range{slope - half, slope + half}) : std::nullopt};
    }
};

Line lineOf(std::span<const Series> all, double (*valueOf)(double mm2)) {
    std::vector<Point> points; // each from the mean of its own series
    for (const Series& series : all) {
        const auto pointOf = [&](const DatedArea& each) {
            return Point{yearsBetween(series.front().date, each.date), valueOf(each.area.number)};
        };
        Point mean;
        for (const DatedArea& each : series) {
            mean = mean + pointOf(each) * (1 / static_cast<double>(series.size()));
        }
        for (const DatedArea& each : series) {
            points.push_back(pointOf(each) - mean);
        }
    }
    double spread = 0;
    double product = 0;
    for (const Point point : points) {
        spread += point.x * point.x;
        product += point.x * point.y;
    }
    Line line{product / spread, spread, static_cast<double>(points.size() - all.size() - 1)};
    double squares = 0;
    for (const Point point : points) {
        squares += std::pow(point.y - line.slope * point.x, 2);
    }
    line.residual = std::sqrt(squares / std::max(line.freedom, 1.0));
    return line;
}

/// The slope that the line exceeds with 95 % confidence. Few points can fit well by chance, so their error is taken to
/// be no less than the usual one of an outline.
double leastSlopeOf(const Line& line, std::span<const DatedArea> areas) {
    constexpr double oneSidedNormal = 1.645;
    const double largestMm2 =
        std::ranges::max(areas, {}, [](const DatedArea& each) { return each.area.number; }).area.number;
    const double usualErrorMm2 = 2 * std::sqrt(largestMm2) * outlineErrorRootMm;
    return line.slope - std::max(line.reach(0.95), oneSidedNormal * usualErrorMm2 / std::sqrt(line.spread));
}

} // namespace

double yearsBetween(std::chrono::sys_days from, std::chrono::sys_days to) {
    return static_cast<double>((to - from).count()) / 365.25;
}

Message changeOfMethod() {
    return Message("The visits were outlined by different models, settings or sources, and such a change can pass for "
                   "growth.");
}

std::expected<Growth, Message> growthOf(std::span<const DatedArea> areas, Course course) {
    if (areas.size() < 2) {
        return std::unexpected(Message("A rate needs two visits."));
    }
    const bool cut = std::ranges::any_of(areas, [](const DatedArea& each) { return each.area.lowerBound; });
    const auto first =
        std::ranges::find_if(areas, [](const DatedArea& each) { return each.area.number >= smallestProjectedMm2; });
    if (cut && (course == Course::Passing || first == areas.end())) {
        return std::unexpected(Message("The lesion reaches beyond the area that the visits share."));
    }
    if (first == areas.end()) {
        return std::unexpected(Message("No visit has a lesion large enough for a rate."));
    }
    if (course == Course::Lasting) {
        areas = std::span(first, areas.end());
    }
    if (areas.size() < 2) {
        return std::unexpected(Message("The lesion is new at the latest visit, so it has no rate yet."));
    }
    if (daysBetween(areas.front().date, areas.back().date) < fewestDaysForRate) {
        return std::unexpected(
            Message("The visits are too close in time for a rate, which needs %1 days.", fewestDaysForRate));
    }
    const std::vector<Series> all = seriesOf(areas);
    const auto isLongEnough = [](const Series& series) {
        return daysBetween(series.front().date, series.back().date) >= fewestDaysForRate;
    };
    if (std::ranges::none_of(all, isLongEnough)) {
        return std::unexpected(changeOfMethod());
    }
    Growth growth;
    growth.from = std::chrono::sys_days::max();
    growth.to = std::chrono::sys_days::min();
    for (const Series& series : all) {
        growth.visits += static_cast<int>(series.size());
        growth.from = std::min(growth.from, series.front().date);
        growth.to = std::max(growth.to, series.back().date);
        for (double largest = 0; const DatedArea& each : series) {
            largest = std::max(largest, each.area.number);
            growth.shrinks =
                growth.shrinks || (course == Course::Lasting && each.area.number < largest - graderNoiseMm2);
        }
    }
    growth.hasSteps = all.front().size() < areas.size();
    const Line line = lineOf(all, [](double mm2) { return mm2; });
    growth.lowerBound = cut;
    if (!cut) {
        growth.areaMm2 = line.rate();
        growth.rootMm = lineOf(all, [](double mm2) { return std::sqrt(mm2); }).rate();
        return growth;
    }
    growth.areaMm2.perYear = leastSlopeOf(line, areas);
    if (growth.areaMm2.perYear <= 0) {
        return std::unexpected(Message("The lesion reaches beyond the area that the visits share."));
    }
    return growth;
}

} // namespace retinacast
