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

Rate rateOf(std::span<const Series> all, double (*valueOf)(double mm2)) {
    std::vector<Point> points; // each from the mean of its own series
    for (const Series& series : all) {
        const auto pointOf = [&](const DatedArea& each) {
            return Point{yearsBetween(series.front().date, each.date), valueOf(each.area.mm2)};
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
    Rate rate{product / spread, {}};
    if (const auto freedom = static_cast<double>(points.size() - all.size() - 1); freedom > 0) {
        double residual = 0;
        for (const Point point : points) {
            residual += std::pow(point.y - rate.perYear * point.x, 2);
        }
        const double reach = quantile(boost::math::students_t(freedom), 0.975) * std::sqrt(residual / freedom / spread);
        rate.interval = Interval{rate.perYear - reach, rate.perYear + reach};
    }
    return rate;
}

} // namespace

double yearsBetween(std::chrono::sys_days from, std::chrono::sys_days to) {
    return static_cast<double>((to - from).count()) / 365.25;
}

std::expected<Growth, Message> growthOf(std::span<const DatedArea> areas, Course course) {
    if (areas.size() < 2) {
        return std::unexpected(Message("A rate needs two visits."));
    }
    const bool cut = std::ranges::any_of(areas, [](const DatedArea& each) { return each.area.lowerBound; });
    const auto first =
        std::ranges::find_if(areas, [](const DatedArea& each) { return each.area.mm2 >= smallestProjectedMm2; });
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
        return std::unexpected(Message("The visits were outlined by different models, settings or sources, and such a "
                                       "change can pass for growth."));
    }
    Growth growth;
    growth.from = std::chrono::sys_days::max();
    growth.to = std::chrono::sys_days::min();
    for (const Series& series : all) {
        growth.visits += static_cast<int>(series.size());
        growth.from = std::min(growth.from, series.front().date);
        growth.to = std::max(growth.to, series.back().date);
        for (double largest = 0; const DatedArea& each : series) {
            largest = std::max(largest, each.area.mm2);
            growth.shrinks = growth.shrinks || (course == Course::Lasting && each.area.mm2 < largest - graderNoiseMm2);
        }
    }
    growth.hasSteps = all.front().size() < areas.size();
    growth.areaMm2 = rateOf(all, [](double mm2) { return mm2; });
    growth.lowerBound = cut;
    if (cut) {
        growth.areaMm2.interval.reset();
    } else {
        growth.rootMm = rateOf(all, [](double mm2) { return std::sqrt(mm2); });
    }
    return growth;
}

} // namespace retinacast
