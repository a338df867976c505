#include "progression/MadeVisits.h"
#include "progression/PopulationFit.h"
#include "simulation/Random.h"

#include <gmock/gmock.h>

#include <format>
#include <iostream>

namespace retinacast {
namespace {

/// Without drift and skew, as textbooks have the model.
const Population plain{.memoryYears = 1e7, .fastShare = 0};

DatedArea rootOn(int day, double rootMm, std::string method = {}) {
    return {test::firstDay + std::chrono::days(day), {rootMm * rootMm}, std::move(method)};
}

/// The cohort of mixed-model.py.
std::vector<PatientAreas> wobblingCohort() {
    const auto wobble = [](int number) { return std::sin(number * number * 0.37); };
    std::vector<PatientAreas> patients(24);
    for (int patient = 0; patient < 24; ++patient) {
        for (int side = 0; side < (patient % 4 == 3 ? 1 : 2); ++side) {
            const double rate = 0.25 + 0.12 * wobble(patient + 1) + 0.09 * wobble(50 + 2 * patient + side);
            for (int visit = 0; visit < 2 + (patient + side) % 4; ++visit) {
                const int day = visit * (200 + 9 * patient) + 31 * side;
                patients[patient].at(side).push_back(
                    rootOn(day, 1 + 0.1 * patient + rate * day / 365.25 +
                                    0.05 * wobble(200 + 10 * patient + 5 * side + visit)));
            }
        }
    }
    return patients;
}

TEST(GrowthModel, AgreesWithStatsmodels) { // 0.15.0
    const std::vector<PatientAreas> patients = wobblingCohort();
    const Population fitted = fitPopulation(patients, plain);
    EXPECT_NEAR(fitted.rootMmPerYear, 0.278812, 1e-4);
    EXPECT_NEAR(fitted.spreadMmPerYear, 0.097035, 1e-4);
    EXPECT_NEAR(fitted.fellowCorrelation, 0.525247, 1e-3);
    EXPECT_NEAR(fitted.errorRootMm, 0.034393, 1e-4);
    EXPECT_EQ(std::pair(fitted.patients, fitted.eyes), std::pair(24, 42));
    for (const auto& [patient, rate, areaMm2] : {std::tuple(0, 0.394939, 2.637990),
                                                 {2, 0.149583, 2.707979},
                                                 {7, 0.229869, 6.447512},
                                                 {13, 0.283340, 9.180386}}) {
        const RootCourse course(patients[patient][0], patients[patient][1], fitted);
        EXPECT_NEAR(course.rate().expected, rate, 1e-4) << patient;
        EXPECT_NEAR(course.areaMm2After(12).expected, areaMm2, 5e-4) << patient;
    }
}

TEST(GrowthModel, WithDriftAndSkewAgreesWithNumPy) {
    const std::vector<PatientAreas> patients = wobblingCohort();
    EXPECT_NEAR(RootCourse(patients[0][0], patients[0][1], {}).areaMm2After(12).expected, 2.575562, 1e-4);
    EXPECT_NEAR(RootCourse(patients[2][0], patients[2][1], {}).areaMm2After(12).expected, 2.741679, 1e-4);
}

TEST(GrowthModel, OneVisitHasThePopulationsRateAndSpread) {
    const Prediction area = RootCourse({rootOn(0, 2)}, {}, plain).areaMm2After(24);
    // A t distribution with 8 degrees of freedom has 8/6 of its scale's variance, and t(0.95, 8) = 1.859548.
    const double reach = 1.859548 * std::sqrt((0.26 * 0.26 + 2 * 0.05 * 0.05) * 6 / 8);
    EXPECT_NEAR(area.expected, 2.4 * 2.4, 1e-9);
    EXPECT_NEAR(area.interval.low, std::pow(2.4 - reach, 2), 1e-5);
    EXPECT_NEAR(area.interval.high, std::pow(2.4 + reach, 2), 1e-5);
}

TEST(GrowthModel, HalfAYearCountsByItsPrecisionAndTheFellowEyeByHalfOfThat) {
    constexpr double years = 183 / 365.25;
    const AreaSeries fast{rootOn(0, 1), rootOn(183, 1 + 0.6 * years)};
    const double weight = 0.13 * 0.13 / (0.13 * 0.13 + 2 * 0.05 * 0.05 / (years * years));
    EXPECT_NEAR(RootCourse(fast, {}, plain).rate().expected, 0.2 + 0.4 * weight, 1e-6);
    EXPECT_NEAR(RootCourse({rootOn(183, 3)}, fast, plain).rate().expected, 0.2 + 0.2 * weight, 1e-6);
}

TEST(GrowthModel, WhatIsNoGrowthLeavesTheRateAlone) {
    AreaSeries cut{rootOn(0, 1), rootOn(365, 2)};
    cut.front().area.lowerBound = true;
    for (const AreaSeries& areas :
         {cut, AreaSeries{rootOn(0, 1, "another model"), rootOn(365, 2)}, AreaSeries{rootOn(0, 0.1), rootOn(365, 2)},
          AreaSeries{rootOn(365, 1), rootOn(365, 2)},
          withoutFalls({rootOn(0, 1.9), rootOn(200, 1), rootOn(365, 2)}, {})}) {
        EXPECT_NEAR(RootCourse(areas, {}, {}).rate().expected, 0.2, 1e-12);
    }
}

TEST(GrowthModel, NeverExpectsLessThanTheLatestAreaAndWidensWithScatter) {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        AreaSeries areas;
        for (int day = 0; day < 1500; day += random.integer(1, 600)) {
            areas.push_back(rootOn(day, random.uniform(0.3, 3)));
        }
        const auto [expected, interval] = RootCourse(areas, {}, {}).areaMm2After(random.uniform(0, 24));
        ASSERT_GE(expected, areas.back().area.number - 1e-12);
        ASSERT_TRUE(interval.low >= 0 && interval.low < expected && expected < interval.high);
    }
    const auto highWith = [](double off) {
        const Prediction area =
            RootCourse({rootOn(0, 1), rootOn(365, 1.2 + off), rootOn(730, 1.4)}, {}, {}).areaMm2After(12);
        return area.interval.high - area.interval.low;
    };
    EXPECT_GT(highWith(0.2), 1.4 * highWith(0));
}

TEST(GrowthModel, AFitRefusesTooFewPatientsAndKeepsWhatTheyCannotTell) {
    std::vector<PatientAreas> patients = wobblingCohort();
    for (PatientAreas& eyes : patients) {
        eyes = {AreaSeries(), {eyes[0][0], eyes[0][1]}};
    }
    const Population fitted = fitPopulation(patients);
    EXPECT_EQ(fitted.errorRootMm, Population().errorRootMm);
    EXPECT_EQ(fitted.fellowCorrelation, Population().fellowCorrelation);
    patients.resize(fewestPatientsForFit);
    patients.back()[1].pop_back();
    EXPECT_THROW(fitPopulation(patients), InputError);
}

struct World {
    const char* name;
    double spreadMmPerYear;
    double fellowCorrelation;
    double errorRootMm;
    double driftMmPerYear; ///< the deviation of a rate's random walk after a year
};

/// 250 patients' graded areas every six months or so, whose rates are log-normal. One more follows a year later.
std::vector<PatientAreas> simulatedCohort(const World& world, int visits) {
    Random random(19);
    const double logSpread = std::sqrt(std::log1p(std::pow(world.spreadMmPerYear / 0.2, 2)));
    std::vector<PatientAreas> patients(250);
    for (PatientAreas& eyes : patients) {
        const double shared = random.normal(0, std::sqrt(world.fellowCorrelation));
        std::vector<int> days{0};
        while (std::ssize(days) < visits) {
            days.push_back(days.back() + random.integer(150, 215));
        }
        days.push_back(days.back() + 365);
        for (AreaSeries& areas : eyes) {
            const double own = random.normal(0, std::sqrt(1 - world.fellowCorrelation));
            double rate = 0.2 * std::exp(logSpread * (shared + own) - logSpread * logSpread / 2);
            double rootMm = random.uniform(0.8, 3);
            for (int day = 0; day <= days.back(); ++day) {
                if (std::ranges::contains(days, day)) {
                    areas.push_back(rootOn(day, random.normal(rootMm, world.errorRootMm)));
                }
                rate += day % 30 == 0 ? random.normal(0, world.driftMmPerYear * std::sqrt(30 / 365.25)) : 0;
                rootMm += std::max(0.0, rate) / 365.25;
            }
        }
    }
    return patients;
}

struct Errors {
    double covered = 0;                                 ///< percent
    double prognosis = 0, ownSlope = 0, population = 0; ///< root mean squares, in mm²
};

Errors errorsOn(const std::vector<PatientAreas>& patients) {
    Errors sums;
    const auto historyOf = [](const AreaSeries& areas) { return AreaSeries(areas.begin(), areas.end() - 1); };
    for (const PatientAreas& eyes : patients) {
        for (const int side : {0, 1}) {
            const AreaSeries own = historyOf(eyes.at(side));
            const double found = eyes.at(side).back().area.number;
            const auto missAt = [&](double rate) {
                return std::pow(std::pow(std::sqrt(own.back().area.number) + std::max(0.0, rate), 2) - found, 2);
            };
            const auto [expected, interval] = RootCourse(own, historyOf(eyes.at(1 - side)), {}).areaMm2After(12);
            sums.covered += interval.low <= found && found <= interval.high ? 0.2 : 0;
            sums.prognosis += std::pow(expected - found, 2);
            sums.ownSlope += missAt(own.size() > 1 ? growthOf(own).value().rootMm->perYear : 0);
            sums.population += missAt(0.2);
        }
    }
    return {sums.covered, std::sqrt(sums.prognosis / 500), std::sqrt(sums.ownSlope / 500),
            std::sqrt(sums.population / 500)};
}

// Prints the figures of docs/validation.md.
TEST(GrowthModel, On500SimulatedEyesItCoversNineInTenAndBeatsBothSimplerRules) {
    std::vector<std::pair<std::string, int>> tooWide;
    for (const World& world : {World{"as assumed", 0.13, 0.5, 0.05, 0}, World{"drifting", 0.13, 0.5, 0.05, 0.04},
                               World{"narrow", 0.10, 0.3, 0.05, 0.02}, World{"wide", 0.16, 0.8, 0.05, 0.02},
                               World{"precise", 0.13, 0.5, 0.04, 0.02}, World{"noisy", 0.13, 0.5, 0.06, 0.02}}) {
        for (const int visits : {1, 2, 3, 4, 5, 7, 9, 12}) {
            SCOPED_TRACE(std::format("{}, {} visits", world.name, visits));
            const Errors errors = errorsOn(simulatedCohort(world, visits));
            std::cout << std::format(
                "{}, {} visits: covers {:.1f} %; error {:.3f}, own slope {:.3f}, population {:.3f}\n", world.name,
                visits, errors.covered, errors.prognosis, errors.ownSlope, errors.population);
            EXPECT_GE(errors.covered, 85);
            if (errors.covered > 95.01) {
                tooWide.emplace_back(world.name, visits);
            }
            EXPECT_LT(errors.prognosis, errors.ownSlope);
            EXPECT_LT(errors.prognosis, errors.population + (visits == 1 ? 1e-9 : 0)); // one visit has nothing else
        }
    }
    // A known miss of the target: one visit cannot show that a cohort is narrower than the published one.
    EXPECT_THAT(tooWide, testing::ElementsAre(testing::Pair("narrow", 1)));
}

} // namespace
} // namespace retinacast
