#include "simulation/SimulatedBScan.h"
#include "simulation/SimulatedVisit.h"

#include <gtest/gtest.h>

#include <numeric>

namespace retinacast {
namespace {

double areaMm2(const SimulatedEye& eye, int months) {
    constexpr int size = 64;
    const RasterProtocol protocol;
    const double scannedMm2 = placementOf(eye).spacing(protocol).enFace().areaMm2() * protocol.ascans * protocol.bscans;
    const Mask mask = trueAtrophy(eye, months, protocol, size, size);
    return scannedMm2 * static_cast<double>(std::ranges::count(mask.values(), 1)) / (size * size);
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

// ProgStar: 3.94 mm² on average, growing by 0.74 mm² a year.
TEST(Simulation, LesionsHaveThePublishedSizeAndGrowth) {
    double sizesMm2 = 0;
    double growthMm2 = 0;
    int lesions = 0;
    for (std::uint64_t seed = 0; seed < 250; ++seed) {
        const SimulatedEye eye = drawStargardtEye(seed, Eye::Right);
        if (const double firstMm2 = areaMm2(eye, 0); firstMm2 > 0) {
            sizesMm2 += firstMm2;
            growthMm2 += areaMm2(eye, 12) - firstMm2;
            ++lesions;
        }
    }
    EXPECT_NEAR(sizesMm2 / lesions, 3.94, 0.7);
    EXPECT_NEAR(growthMm2 / lesions, 0.74, 0.2);
    EXPECT_NEAR(lesions / 250.0, 0.84, 0.08);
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
