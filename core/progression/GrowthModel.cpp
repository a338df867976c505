#include "progression/GrowthModel.h"

#include <boost/math/distributions/students_t.hpp>

#include <numbers>
#include <numeric>
#include <set>

namespace retinacast {
namespace {

/// The population's variances count as much as this many of a patient's own steps (Pinheiro, Liu and Wu, J Comput
/// Graph Stat 2001;10:249). Visits that scatter thus widen the interval, and move no expected value.
constexpr double priorFreedom = 8;

/// Over the shorter one's length.
double sumOfProducts(const std::vector<double>& shorter, const std::vector<double>& other) {
    return std::inner_product(shorter.begin(), shorter.end(), other.begin(), 0.0);
}

double squared(double rootMm) {
    return std::pow(std::max(0.0, rootMm), 2);
}

/// By method, the places of the areas that speak for the rate.
std::map<std::string, std::vector<std::size_t>> tellingAreas(const AreaSeries& areas) {
    std::map<std::string, std::vector<std::size_t>> byMethod;
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const DatedArea& each = areas[index];
        const bool isRepeated = index + 1 < areas.size() && areas[index + 1].date == each.date;
        if (!each.area.lowerBound && each.area.number >= smallestProjectedMm2 && !isRepeated) {
            byMethod[each.method].push_back(index);
        }
    }
    return byMethod;
}

} // namespace

double noiseRootMm(const Population& population) {
    return 1.96 * std::numbers::sqrt2 * population.errorRootMm;
}

bool fallsBeyondNoise(double fromMm2, double toMm2, const Population& population) {
    return std::sqrt(fromMm2) - std::sqrt(toMm2) > noiseRootMm(population);
}

AreaSeries withoutFalls(const AreaSeries& areas, const Population& population) {
    AreaSeries kept;
    for (const DatedArea& each : areas) {
        const auto before = std::ranges::find_last(kept, each.method, &DatedArea::method);
        if (!before.empty() && !each.area.lowerBound &&
            fallsBeyondNoise(before.front().area.number, each.area.number, population)) {
            kept.erase(before.begin());
        } else {
            kept.push_back(each);
        }
    }
    return kept;
}

/// Of as many steps as the factor has rows so far.
std::vector<double> RootCourse::whitened(const auto& valueOf) const {
    std::vector<double> solved;
    for (const std::vector<double>& row : m_cholesky) {
        solved.push_back((valueOf(m_steps[solved.size()]) - sumOfProducts(solved, row)) / row.back());
    }
    return solved;
}

RootCourse::RootCourse(const AreaSeries& own, const AreaSeries& fellow, const Population& among)
    : population(among), m_latest(own.back()), m_latestGrading(static_cast<int>(own.size()) - 1) {
    addSteps(own, false, 0);
    addSteps(fellow, true, m_latestGrading + 1);
    for (const Step& step : m_steps) {
        std::vector<double> row = whitened([&](const Step& earlier) { return covarianceOf(earlier, step); });
        row.push_back(std::sqrt(covarianceOf(step, step) - sumOfProducts(row, row)));
        m_cholesky.push_back(std::move(row));
    }
    m_surprises =
        whitened([&](const Step& step) { return step.rootMm - population.rootMmPerYear * (step.to - step.from); });
}

void RootCourse::addSteps(const AreaSeries& areas, bool ofFellow, int firstGrading) {
    for (const auto& [method, places] : tellingAreas(areas)) {
        for (std::size_t next = 1; next < places.size(); ++next) {
            const DatedArea& from = areas[places[next - 1]];
            const DatedArea& to = areas[places[next]];
            m_steps.push_back({ofFellow, yearsBetween(m_latest.date, from.date), yearsBetween(m_latest.date, to.date),
                               firstGrading + static_cast<int>(places[next - 1]),
                               firstGrading + static_cast<int>(places[next]),
                               std::sqrt(to.area.number) - std::sqrt(from.area.number)});
        }
    }
}

double RootCourse::covarianceOf(const Step& a, const Step& b) const {
    // The rate's correlation with itself, exp(-years / memory), integrated twice. Without drift it is years² / 2.
    const auto integral = [memory = population.memoryYears](double years) {
        const double lag = std::abs(years) / memory;
        return memory * memory * (lag + std::expm1(-lag));
    };
    const auto same = [](int first, int second) { return first >= 0 && first == second ? 1 : 0; };
    const double overlap =
        integral(a.to - b.from) + integral(a.from - b.to) - integral(a.to - b.to) - integral(a.from - b.from);
    const int sharedErrors = same(a.firstGrading, b.firstGrading) + same(a.secondGrading, b.secondGrading) -
                             same(a.firstGrading, b.secondGrading) - same(a.secondGrading, b.firstGrading);
    return squared(population.spreadMmPerYear) * overlap *
               (a.ofFellow == b.ofFellow ? 1 : population.fellowCorrelation) +
           squared(population.errorRootMm) * sharedErrors;
}

Prediction RootCourse::predict(const Step& step) const {
    const std::vector<double> weights = whitened([&](const Step& seen) { return covarianceOf(seen, step); });
    const double expected =
        std::max(0.0, population.rootMmPerYear * (step.to - step.from) + sumOfProducts(weights, m_surprises));
    const double freedom = priorFreedom + static_cast<double>(m_steps.size());
    const double variance = (covarianceOf(step, step) - sumOfProducts(weights, weights)) *
                            (priorFreedom - 2 + sumOfProducts(m_surprises, m_surprises)) / freedom;
    const double reach = quantile(boost::math::students_t(freedom), 0.95) * std::sqrt(variance);
    return {expected, {expected - reach, expected + reach}};
}

Prediction RootCourse::rate() const {
    Prediction rate = predict({.to = 1});
    rate.interval.low = std::max(0.0, rate.interval.low);
    return rate;
}

Prediction RootCourse::areaMm2After(double months) const {
    const auto [expected, interval] =
        predict({false, 0, months / 12, m_latestGrading, std::numeric_limits<int>::max()});
    const double rootMm = std::sqrt(m_latest.area.number);
    return {squared(rootMm + expected), {squared(rootMm + interval.low), squared(rootMm + interval.high)}};
}

std::vector<std::chrono::sys_days> RootCourse::daysOf(bool fellow) const {
    std::set<std::chrono::sys_days> days;
    for (const Step& step : m_steps) {
        for (const double years : {step.from, step.to}) {
            if (step.ofFellow == fellow) {
                days.insert(m_latest.date + std::chrono::days(std::lround(years * 365.25)));
            }
        }
    }
    return {days.begin(), days.end()};
}

RootCourse::Evidence RootCourse::evidence() const {
    const std::vector<double> years = whitened([](const Step& step) { return step.to - step.from; });
    Evidence evidence{0, sumOfProducts(m_surprises, m_surprises), sumOfProducts(years, m_surprises),
                      sumOfProducts(years, years)};
    for (const std::vector<double>& row : m_cholesky) {
        evidence.logDeterminant += 2 * std::log(row.back());
    }
    return evidence;
}

} // namespace retinacast
