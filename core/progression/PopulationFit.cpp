#include "progression/PopulationFit.h"

#include "eye/Days.h"

#include <boost/math/tools/minima.hpp>

namespace retinacast {
namespace {

constexpr int fewestForOneFigure = 10;

struct Deviance {
    double value = 0;         ///< minus twice the restricted log-likelihood, but for a constant
    double rootMmPerYear = 0; ///< the best mean rate for these variances
};

Deviance devianceOf(const std::vector<PatientAreas>& patients, const Population& population) {
    RootCourse::Evidence sum;
    for (const auto& [first, second] : patients) {
        const RootCourse::Evidence each = RootCourse(first, second, population).evidence();
        sum = {sum.logDeterminant + each.logDeterminant, sum.misfit + each.misfit, sum.pull + each.pull,
               sum.precision + each.precision};
    }
    return {sum.logDeterminant + sum.misfit - sum.pull * sum.pull / sum.precision + std::log(sum.precision),
            population.rootMmPerYear + sum.pull / sum.precision};
}

bool isFollowed(const AreaSeries& areas) {
    const auto days = areas.empty() ? std::vector<std::chrono::sys_days>() : RootCourse(areas, {}, {}).ownDays();
    return !days.empty() && daysBetween(days.front(), days.back()) >= fewestDaysForRate;
}

} // namespace

Population fitPopulation(std::vector<PatientAreas> patients, const Population& start, const Progress& progress) {
    Population fitted = start;
    fitted.eyes = 0;
    int eyesWithThreeVisits = 0;
    for (PatientAreas& eyes : patients) {
        for (AreaSeries& areas : eyes) {
            areas = isFollowed(areas) ? areas : AreaSeries();
            fitted.eyes += areas.empty() ? 0 : 1;
            eyesWithThreeVisits += areas.size() >= 3 ? 1 : 0;
        }
        std::ranges::sort(eyes, std::greater(), &AreaSeries::size);
    }
    std::erase_if(patients, [](const PatientAreas& eyes) { return eyes.front().empty(); });
    fitted.patients = static_cast<int>(patients.size());
    if (fitted.patients < fewestPatientsForFit) {
        throw InputError(Message("A fit needs %1 patients with approved visits at least %2 days apart, and there are "
                                 "%3. Simulated patients do not count.",
                                 fewestPatientsForFit, fewestDaysForRate, fitted.patients));
    }
    std::vector<std::pair<double*, Range>> open{{&fitted.spreadMmPerYear, {0.02, 1}}};
    if (eyesWithThreeVisits >= fewestForOneFigure) {
        open.push_back({&fitted.errorRootMm, {0.01, 0.5}});
    }
    if (fitted.eyes - fitted.patients >= fewestForOneFigure) {
        open.push_back({&fitted.fellowCorrelation, {0, 0.95}});
    }
    constexpr int mostSweeps = 50;
    double moved = 1;
    for (int sweep = 0; sweep < mostSweeps && moved > 1e-5; ++sweep) {
        progress.report(static_cast<double>(sweep) / mostSweeps);
        moved = 0;
        for (const auto& [figure, limits] : open) {
            const double before = *figure;
            const auto devianceAt = [&](double value) {
                *figure = value;
                return devianceOf(patients, fitted).value;
            };
            *figure = boost::math::tools::brent_find_minima(devianceAt, limits.low, limits.high, 20).first;
            moved = std::max(moved, std::abs(*figure - before));
        }
    }
    fitted.rootMmPerYear = devianceOf(patients, fitted).rootMmPerYear;
    if (fitted.rootMmPerYear <= 0) {
        throw InputError(Message("The approved lesions do not grow on average; check their dates and outlines."));
    }
    return fitted;
}

} // namespace retinacast
