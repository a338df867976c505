#include "faf/FafEvidence.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "simulation/FafPainting.h"
#include "simulation/SimulatedFundus.h"
#include "simulation/Texture.h"
#include "simulation/TrainingFaf.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

using std::numbers::pi;

double sumOf(const Map& map) {
    return std::ranges::fold_left(map.values(), 0.0, std::plus());
}

/// A round lesion of 1 mm radius, up and to the right of the fovea.
FafScene roundLesionIn(const FundusFrame& frame) {
    return {.seed = 5,
            .frame = frame,
            .outsideAtrophyMm = frame.mapOf([](Point mm) { return length(mm - Point{0.8, -0.5}) - 1; }),
            .vesselShadows = Map(frame.rows, frame.columns),
            .flecks = {},
            .discMm = {4.5, -0.4},
            .discRadiusMm = 0.9};
}

TEST(FafSimulation, ATextureHasMeanZeroAndDeviationOneEverywhere) {
    Random random(3);
    const Texture texture(random, 0.1, 2);
    for (const Point centreMm : {Point{0, 0}, Point{-9, 7}}) {
        const Map values = FundusFrame::around(centreMm, 300, 300, 0.03, 0, 0).mapOf(texture);
        EXPECT_NEAR(sumOf(values) / 9e4, 0, 0.08);
        EXPECT_NEAR(sumOf(combined(values, values, std::multiplies())) / 9e4, 1, 0.15);
    }
}

TEST(FafSimulation, TheLabelHasTheLesionsAreaAndIsDarkerThanItsSurroundInEveryLook) {
    const FundusFrame frame = FundusFrame::around({}, 130, 170, 0.03, 0.2, 0);
    const FafScene scene = roundLesionIn(frame);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const PaintedFaf painted = paintFaf(scene, (seed % 3 == 0 ? drawEarlyFafLook : drawFafLook)(Random(seed)));
        EXPECT_NEAR(sumOf(painted.atrophy) * 0.03 * 0.03, pi, 0.04 * pi) << seed;
        const auto glowBetween = [&](float fromMm, float toMm) {
            const auto within = [=](float glow, float mm) { return mm > fromMm && mm < toMm ? glow : missing; };
            return rankedValue(combined(painted.glow, scene.outsideAtrophyMm, within).values(), 0.5);
        };
        EXPECT_LT(glowBetween(-0.4F, -0.15F), 0.85 * glowBetween(0.15F, 0.4F)) << seed;
    }
}

TEST(FafSimulation, TexturesAndFlecksStayOnTheRetinaWhenTheCameraMoves) {
    const FafLook look = drawFafLook(Random(8));
    const Map first = paintFaf(roundLesionIn(FundusFrame::around({}, 90, 120, 0.03, 0, 0)), look).glow;
    const Map moved = paintFaf(roundLesionIn(FundusFrame::around({0.6, -0.3}, 90, 120, 0.03, 0, 0)), look).glow;
    for (int row = 0; row < 80; ++row) {
        for (int column = 20; column < 120; ++column) {
            ASSERT_NEAR(first(row, column), moved(row + 10, column - 20), 1e-3);
        }
    }
}

TEST(FafSimulation, TrainingPicturesAreSoundAndOfEveryKind) {
    int lesions = 0, healthy = 0, dimmed = 0, discs = 0, foreign = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const LabelledFaf faf = drawTrainingFaf(seed, 96, 128, 60, 0.15);
        Random random(seed);
        for (const Map& grey : {faf.grey, retouched(faf.grey, 60, random)}) {
            EXPECT_EQ(knownIn(grey), knownIn(faf.grey));
            EXPECT_FALSE(std::ranges::any_of(grey.values(), [](float value) { return value < 0; })) << seed;
        }
        foreign += faf.foreign == 1 ? 1 : 0;
        if (faf.ddaf.empty()) {
            continue;
        }
        const Map both = combined(combined(faf.ddaf, faf.qdaf, std::plus()), faf.disc, std::plus());
        EXPECT_LT(std::ranges::max(both.values()), 1.001) << seed;
        ++(sumOf(faf.ddaf) > 0 ? lesions : healthy);
        dimmed += countSet(mostlySet(faf.qdaf)) > 100 ? 1 : 0;
        discs += countSet(mostlySet(faf.disc)) > 100 ? 1 : 0;
    }
    EXPECT_THAT((std::array{lesions, healthy, dimmed, discs, foreign}), testing::Each(testing::Ge(5)));
}

TEST(FafSimulation, TheFoveasBellHasTheIntegralThatItIsReadBy) {
    EXPECT_NEAR(2 * pi * foveaBellMm * foveaBellMm, FafEvidence::foveaBellMm2, 0.005);
}

TEST(FafSimulation, APatientsPictureShowsTheAtrophyOfTheirScan) {
    SimulatedEye eye = drawStargardtEye(2, Eye::Left);
    eye.atrophy = {};
    eye.atrophy.foci = {{{0.5, -0.2}, 1.2}};
    eye.atrophy.raggednessMm = 0;
    const SimulatedFaf faf = photographFaf(eye, 0, {384});
    EXPECT_NEAR(countSet(faf.atrophy) * faf.fundus.pixelSize->areaMm2(), pi * 1.44, 0.1);
}

} // namespace
} // namespace retinacast::test
