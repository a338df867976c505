#include "simulation/SimulatedBScan.h"
#include "simulation/SimulatedVisit.h"

#include <boost/math/statistics/bivariate_statistics.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>
#include <gmock/gmock.h>

#include <numeric>

namespace retinacast {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

/// Over 12 mm, so that no lesion is cut off.
double areaMm2(const SimulatedEye& eye, int months) {
    constexpr double stepMm = 0.12;
    int lost = 0;
    for (int row = -50; row < 50; ++row) {
        for (int column = -50; column < 50; ++column) {
            lost += eye.atrophy.distancesAt({column * stepMm, row * stepMm}, months / 12.0).rpeMm < 0 ? 1 : 0;
        }
    }
    return lost * stepMm * stepMm;
}

TEST(Simulation, ASeedNamesOneScan) {
    const RasterProtocol small{.bscans = 3, .ascans = 128};
    const auto greyOf = [&](std::uint64_t seed) {
        return scanEye(drawStargardtEye(seed, Eye::Left), 6, small).scan.bscan(1).grey;
    };
    EXPECT_EQ(greyOf(5), greyOf(5));
    EXPECT_NE(greyOf(5), greyOf(6));
}

TEST(Simulation, VisitsAreDatedAndMarkedAsSimulated) {
    const Acquisition first = simulatedAcquisition(7, Eye::Right, 0);
    const Acquisition later = simulatedAcquisition(7, Eye::Left, 18);
    EXPECT_TRUE(first.simulated);
    EXPECT_EQ(first.patient, later.patient);
    EXPECT_EQ(first.acquired->date + std::chrono::months(18), later.acquired->date);
}

TEST(Simulation, TheNerveFibresThickenTowardsTheDiscOnTheNasalSide) {
    for (const auto& [side, nasal] : {std::pair(Eye::Right, 1.0), {Eye::Left, -1.0}}) {
        const SimulatedEye eye = drawStargardtEye(3, side);
        const auto fibresUm = [&](double xMm) {
            const RetinaColumn column = columnAt(eye, {xMm, 0}, 0);
            return column.ilmUm - column.ganglionTopUm;
        };
        EXPECT_GT(eye.discMm.x * nasal, 4);
        EXPECT_GT(fibresUm(3 * nasal), 2 * fibresUm(-3 * nasal));
    }
}

// ProgStar: 3.94 mm² on average, growing by 0.64 to 0.85 mm² a year, with a spread of 0.7 to 0.9. In patients, what is
// known at the first visit explains a quarter to a half of the variance.
TEST(Simulation, LesionsHaveThePublishedSizeAndGrowth) {
    using namespace boost::math::statistics;
    constexpr int eyes = 700;
    std::vector<double> sizesMm2, growthMm2, rootGrowthMm, rimsMm;
    for (std::uint64_t seed = 0; seed < eyes; ++seed) {
        const SimulatedEye eye = drawStargardtEye(seed, Eye::Right);
        if (const double firstMm2 = areaMm2(eye, 0); firstMm2 > 0) {
            const double laterMm2 = areaMm2(eye, 24);
            sizesMm2.push_back(firstMm2);
            growthMm2.push_back((laterMm2 - firstMm2) / 2);
            rootGrowthMm.push_back((std::sqrt(laterMm2) - std::sqrt(firstMm2)) / 2);
            rimsMm.push_back(eye.atrophy.rimMm);
        }
    }
    const double spreadMm2 = std::sqrt(sample_variance(growthMm2));
    const double explained = std::pow(correlation_coefficient(rimsMm, rootGrowthMm), 2);
    const double bySize = correlation_coefficient(sizesMm2, rootGrowthMm);
    std::printf("simulated: %.2f mm², growing by %.2f ± %.2f; the rim explains %.2f; correlation with size %.2f\n",
                mean(sizesMm2), mean(growthMm2), spreadMm2, explained, bySize);
    EXPECT_NEAR(static_cast<double>(sizesMm2.size()) / eyes, 0.84, 0.08);
    EXPECT_NEAR(mean(sizesMm2), 3.94, 0.7);
    EXPECT_THAT(mean(growthMm2), AllOf(Ge(0.64), Le(0.85)));
    EXPECT_THAT(spreadMm2, AllOf(Ge(0.7), Le(0.9)));
    EXPECT_THAT(explained, AllOf(Ge(0.25), Le(0.5)));
    EXPECT_LT(std::abs(bySize), 0.2);
}

TEST(Simulation, FlecksDoNotSteerTheGrowth) {
    SimulatedEye eye = drawStargardtEye(examplePatientSeed, Eye::Right);
    const double withFlecksMm2 = areaMm2(eye, 36);
    ASSERT_GT(std::exchange(eye.atrophy.flecks.density, 0), 0);
    EXPECT_EQ(areaMm2(eye, 36), withFlecksMm2);
}

TEST(Simulation, LossOnlyGrowsAndTheEzGoesFirst) {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const SimulatedEye eye = drawAnyEye(seed);
        for (int trial = 0; trial < 50; ++trial) {
            const Point mm{random.uniform(-3, 3), random.uniform(-3, 3)};
            const LossDistances now = eye.atrophy.distancesAt(mm, 0);
            ASSERT_LE(now.ezMm, now.rpeMm) << seed;
            ASSERT_LE(eye.atrophy.distancesAt(mm, 1).rpeMm, now.rpeMm) << seed;
        }
    }
}

TEST(Simulation, TrueLinesNeverCrossAndLostBandsHaveNoThickness) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const LabelledBScan labelled = drawTrainingBScan(seed, 2500, 900);
        const auto& rows = labelled.depthRows;
        for (std::size_t ascan = 0; ascan < labelled.ezPresent.size(); ++ascan) {
            for (std::size_t upper = 0; upper + 1 < allBoundaries.size(); ++upper) {
                ASSERT_FALSE(rows.at(upper)[ascan] > rows.at(upper + 1)[ascan]) << seed << " " << upper;
            }
            const float rpeRows = rows[Boundary::Orpe][ascan] - rows[Boundary::Irpe][ascan];
            const float ezRows = rows[Boundary::Irpe][ascan] - rows[Boundary::Ez][ascan];
            if (!std::isnan(rpeRows + ezRows + labelled.rpePresent[ascan])) {
                ASSERT_EQ(rpeRows > 0, labelled.rpePresent[ascan] == 1) << seed;
                ASSERT_EQ(ezRows > 0, labelled.ezPresent[ascan] == 1) << seed;
            }
        }
    }
}

TEST(Simulation, ThePictureShowsWhatTheTruthSays) {
    const SimulatedVisit visit = scanEye(drawStargardtEye(examplePatientSeed, Eye::Right), 0, {.bscans = 9});
    const auto meanGrey = [&](Boundary boundary, int rowsBelow, float rpePresence) {
        std::vector<double> greys;
        for (int bscan = 0; bscan < 9; ++bscan) {
            for (int ascan = 0; ascan < visit.scan.ascans(); ++ascan) {
                if (visit.truth.rpePresence(bscan, ascan) == rpePresence) {
                    const auto row = static_cast<int>(std::lround(visit.truth.layers[boundary](bscan, ascan)));
                    greys.push_back(visit.scan.bscan(bscan).grey(row + rowsBelow, ascan));
                }
            }
        }
        return std::reduce(greys.begin(), greys.end()) / static_cast<double>(greys.size());
    };
    EXPECT_GT(meanGrey(Boundary::Ilm, 2, 1), meanGrey(Boundary::Ilm, -3, 1) + 60);
    EXPECT_GT(meanGrey(Boundary::Orpe, -2, 1), meanGrey(Boundary::Orpe, 3, 1) + 20);
    EXPECT_GT(meanGrey(Boundary::Orpe, 10, 0), meanGrey(Boundary::Orpe, 10, 1) + 15); // hypertransmission
}

} // namespace
} // namespace retinacast
