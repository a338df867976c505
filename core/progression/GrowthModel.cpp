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

// In units of the population's spread. With a tenth of fast patients, the rates are about as skewed as log-normal ones.
constexpr double fastLead = 1.5;
constexpr double fastExtraVariance = 2.2;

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
std::vector<double> RootCourse::whitened(const Kind& kind, const auto& valueOf) const {
    std::vector<double> solved;
    solved.reserve(kind.cholesky.size() + 1);
    for (const std::vector<double>& row : kind.cholesky) {
        solved.push_back((valueOf(m_steps[solved.size()]) - sumOfProducts(solved, row)) / row.back());
    }
    return solved;
}

RootCourse::Kind RootCourse::fitted(Kind kind) const {
    for (const Step& step : m_steps) {
        std::vector<double> row =
            whitened(kind, [&](const Step& earlier) { return covarianceOf(earlier, step, kind); });
        row.push_back(std::sqrt(covarianceOf(step, step, kind) - sumOfProducts(row, row)));
        kind.logDeterminant += 2 * std::log(row.back());
        kind.cholesky.push_back(std::move(row));
    }
    kind.surprises =
        whitened(kind, [&](const Step& step) { return step.rootMm - kind.rootMmPerYear * (step.to - step.from); });
    return kind;
}

RootCourse::RootCourse(const AreaSeries& own, const AreaSeries& fellow, const Population& among)
    : population(among), m_latest(own.back()), m_latestGrading(static_cast<int>(own.size()) - 1) {
    addSteps(own, false, 0);
    addSteps(fellow, true, m_latestGrading + 1);

    // Together the two kinds have the population's rate and spread.
    const double fast = population.fastShare;
    const double lead = fastLead * population.spreadMmPerYear;
    m_kinds = {fitted({1 - fast, population.rootMmPerYear - fast * lead}),
               fitted({fast, population.rootMmPerYear + (1 - fast) * lead,
                       fastExtraVariance * squared(population.spreadMmPerYear)})};
    const auto logOddsOf = [](const Kind& kind) {
        return std::log(kind.share) - (kind.logDeterminant + sumOfProducts(kind.surprises, kind.surprises)) / 2;
    };
    m_kinds[1].share = 1 / (1 + std::exp(logOddsOf(m_kinds[0]) - logOddsOf(m_kinds[1])));
    m_kinds[0].share = 1 - m_kinds[1].share;
}

double RootCourse::driftingVariance() const {
    const double fast = population.fastShare;
    return squared(population.spreadMmPerYear) * (1 - fast * ((1 - fast) * squared(fastLead) + fastExtraVariance));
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

double RootCourse::covarianceOf(const Step& a, const Step& b, const Kind& kind) const {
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
    const double ofRates = driftingVariance() * overlap + kind.steadyVariance * (a.to - a.from) * (b.to - b.from);
    return ofRates * (a.ofFellow == b.ofFellow ? 1 : population.fellowCorrelation) +
           squared(population.errorRootMm) * sharedErrors;
}

Prediction RootCourse::predict(const Step& step) const {
    const double freedom = priorFreedom + static_cast<double>(m_steps.size());
    double mean = 0;
    double meanSquare = 0;
    for (const Kind& kind : m_kinds) {
        const std::vector<double> weights =
            whitened(kind, [&](const Step& seen) { return covarianceOf(seen, step, kind); });
        const double expected = kind.rootMmPerYear * (step.to - step.from) + sumOfProducts(weights, kind.surprises);
        const double variance = (covarianceOf(step, step, kind) - sumOfProducts(weights, weights)) *
                                (priorFreedom - 2 + sumOfProducts(kind.surprises, kind.surprises)) / freedom;
        mean += kind.share * expected;
        meanSquare += kind.share * (variance + expected * expected);
    }
    const double reach = quantile(boost::math::students_t(freedom), 0.95) * std::sqrt(meanSquare - mean * mean);
    const double expected = std::max(0.0, mean);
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
    const Kind all = fitted({1, population.rootMmPerYear, squared(population.spreadMmPerYear) - driftingVariance()});
    const std::vector<double> years = whitened(all, [](const Step& step) { return step.to - step.from; });
    return {all.logDeterminant, sumOfProducts(all.surprises, all.surprises), sumOfProducts(years, all.surprises),
            sumOfProducts(years, years)};
}

} // namespace retinacast
