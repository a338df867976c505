#include "progression/Growth.h"

#include "lesions/OctLesions.h"

#include <boost/math/distributions/students_t.hpp>

namespace retinacast {
namespace {

Rate rateOf(std::span<const DatedArea> areas, double (*valueOf)(double mm2)) {
    std::vector<Point> points;
    Point mean;
    const auto count = static_cast<double>(areas.size());
    for (const DatedArea& each : areas) {
        points.push_back({yearsBetween(areas.front().date, each.date), valueOf(each.area.mm2)});
        mean = mean + points.back() * (1 / count);
    }
    double spread = 0;
    double product = 0;
    for (Point& point : points) {
        point = point - mean;
        spread += point.x * point.x;
        product += point.x * point.y;
    }
    Rate rate{product / spread, {}};
    if (areas.size() >= 3) {
        double residual = 0;
        for (const Point point : points) {
            residual += std::pow(point.y - rate.perYear * point.x, 2);
        }
        const double reach =
            quantile(boost::math::students_t(count - 2), 0.975) * std::sqrt(residual / (count - 2) / spread);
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
    Growth growth;
    growth.visits = static_cast<int>(areas.size());
    growth.from = areas.front().date;
    growth.to = areas.back().date;
    if ((growth.to - growth.from).count() < fewestDaysForRate) {
        return std::unexpected(
            Message("The visits are too close in time for a rate, which needs %1 days.", fewestDaysForRate));
    }
    growth.areaMm2 = rateOf(areas, [](double mm2) { return mm2; });
    growth.lowerBound = cut;
    if (cut) {
        growth.areaMm2.interval.reset();
    } else {
        growth.rootMm = rateOf(areas, [](double mm2) { return std::sqrt(mm2); });
    }
    for (double largest = 0; const DatedArea& each : areas) {
        largest = std::max(largest, each.area.mm2);
        growth.shrinks = growth.shrinks || (course == Course::Lasting && each.area.mm2 < largest - graderNoiseMm2);
    }
    return growth;
}

} // namespace retinacast
