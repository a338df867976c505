#include "FafScores.h"
#include "eye/Quantile.h"
#include "simulation/SimulatedFundus.h"

#include <gmock/gmock.h>

#include <format>
#include <iostream>

// Prints the figures of docs/validation.md.
namespace retinacast::test {
namespace {

TEST(SimulatedFafs, PatientsAreOutlinedAndTheirFoveaIsFound) {
    std::vector<double> dice, foveaUm, withoutAtrophyMm2;
    int refused = 0;
    constexpr int eyes = 60;
    for (int patient = 0; patient < eyes; ++patient) {
        const SimulatedEye eye =
            drawStargardtEye(patientSeedOf(900, patient), patient % 2 == 0 ? Eye::Left : Eye::Right);
        const auto made = photographFaf(eye, 0, {512, patient % 4 == 0 ? 55 : 30, patient % 3 == 0});
        const FafAnalysis faf = graded(made.fundus);
        if (!faf.grades()) {
            ++refused;
            continue;
        }
        const double trueMm2 = countSet(made.atrophy) * faf.picture().pixelSize.areaMm2();
        if (trueMm2 > 1) {
            dice.push_back(diceOf(faf, made.atrophy));
        } else if (trueMm2 == 0) {
            withoutAtrophyMm2.push_back(faf.measurements()->ddaf.areaMm2);
        }
        if (faf.fovea()) {
            foveaUm.push_back(1000 * length(made.pixelsToMm(*faf.fovea())));
        }
    }
    std::cout << std::format("{} refused. {} lesions over 1 mm²: median Dice {:.3f}, worst {:.3f}. {} without atrophy: "
                             "at most {:.3f} mm². {} foveas: median {:.0f} µm, worst {:.0f}\n",
                             refused, dice.size(), quantileOf(dice, 0.5), std::ranges::min(dice),
                             withoutAtrophyMm2.size(), std::ranges::max(withoutAtrophyMm2), foveaUm.size(),
                             quantileOf(foveaUm, 0.5), std::ranges::max(foveaUm));
    EXPECT_EQ(refused, 0);
    EXPECT_GE(quantileOf(dice, 0.5), 0.95);
    EXPECT_GE(std::ranges::min(dice), 0.85);
    EXPECT_LT(std::ranges::max(withoutAtrophyMm2), 0.1);
    EXPECT_GE(foveaUm.size(), 0.9 * eyes);
    EXPECT_LT(quantileOf(foveaUm, 0.5), 120);
}

TEST(SimulatedFafs, DimmingAtTheFoveaIsQdafAndPigmentIsNothing) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        SimulatedEye eye = drawStargardtEye(seed, Eye::Right);
        eye.atrophy = {};
        FafLook look = fafLookOf(eye);
        look.pigment.coreDepth = 0.8;
        look.dimming.depth = 0;
        EXPECT_LT(graded(photographFaf(eye, look, 0, {512}).fundus).measurements()->daf.areaMm2, 0.05) << seed;
        look.dimming = {.depth = 0.55,
                        .radiusMm = 1.2,
                        .sparedMm = 0,
                        .edgeMm = 0.3,
                        .mottling = 0.2,
                        .patchiness = 0.05,
                        .offCentreMm = 0};
        const FafMeasurements dimmed = *graded(photographFaf(eye, look, 0, {512}).fundus).measurements();
        EXPECT_NEAR(dimmed.qdaf.areaMm2, std::numbers::pi * 1.44, 1.2) << seed;
        EXPECT_EQ(dimmed.qdaf.foveaDistanceMm, 0) << seed;
        EXPECT_LT(dimmed.ddaf.areaMm2, 0.1) << seed;
    }
}

} // namespace
} // namespace retinacast::test
