#include "FafScores.h"
#include "image/Quantile.h"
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
    EXPECT_GE(std::ranges::min(dice), 0.7);
    EXPECT_LT(std::ranges::max(withoutAtrophyMm2), 0.3);
    EXPECT_GE(foveaUm.size(), 0.9 * eyes);
    EXPECT_LT(quantileOf(foveaUm, 0.5), 120);
}

TEST(SimulatedFafs, DimmingAtTheFoveaIsQdafAndPigmentIsNothing) {
    constexpr int eyes = 12;
    std::vector<double> pigmentMm2, qdafMm2;
    int atTheFovea = 0;
    for (std::uint64_t seed = 1; seed <= eyes; ++seed) {
        SimulatedEye eye = drawStargardtEye(seed, Eye::Right);
        eye.atrophy = {};
        FafLook look = fafLookOf(eye);
        look.pigment.coreDepth = 0.8;
        look.dimming.depth = 0;
        pigmentMm2.push_back(graded(photographFaf(eye, look, 0, {512}).fundus).measurements()->daf.areaMm2);
        look.dimming = {.depth = 0.55,
                        .radiusMm = 1.2,
                        .sparedMm = 0,
                        .edgeMm = 0.3,
                        .mottling = 0.2,
                        .patchiness = 0.05,
                        .offCentreMm = 0};
        const FafMeasurements dimmed = *graded(photographFaf(eye, look, 0, {512}).fundus).measurements();
        qdafMm2.push_back(dimmed.qdaf.areaMm2);
        atTheFovea += dimmed.daf.foveaDistanceMm == 0 ? 1 : 0;
    }
    std::cout << std::format("Pigment alone: at most {:.2f} mm². QDAF of 4.5 mm²: {:.1f} to {:.1f}, median {:.1f}; it "
                             "covers the fovea in {} of {}\n",
                             std::ranges::max(pigmentMm2), std::ranges::min(qdafMm2), std::ranges::max(qdafMm2),
                             quantileOf(qdafMm2, 0.5), atTheFovea, eyes);
    EXPECT_LT(quantileOf(pigmentMm2, 0.75), 0.05);
    EXPECT_NEAR(quantileOf(qdafMm2, 0.5), std::numbers::pi * 1.44, 0.8);
    EXPECT_GE(atTheFovea, 0.75 * eyes);
}

} // namespace
} // namespace retinacast::test
