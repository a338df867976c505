#include "base/Message.h"
#include "layers/GivenLayers.h"
#include "layers/LayerTraining.h"
#include "layers/Segmenter.h"
#include "simulation/SimulatedBScan.h"
#include "simulation/SimulatedVisit.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

#include <numeric>

namespace retinacast {
namespace {

using enum Boundary;
using testing::Each;
using testing::HasSubstr;
using testing::IsNan;
using testing::Lt;
using testing::ThrowsMessage;

std::filesystem::path bundledFile() {
    return test::bundledModels() / "layers.safetensors";
}

const Segmenter& bundled() {
    static const Segmenter segmenter(bundledFile());
    return segmenter;
}

SimulatedVisit exampleVisit(const RasterProtocol& protocol) {
    return scanEye(drawStargardtEye(examplePatientSeed, Eye::Left), 0, protocol);
}

std::vector<float> listOf(std::span<const float> values) {
    return {values.begin(), values.end()};
}

double meanDifference(const Map& found, const Map& truth, bool absolute) {
    double sum = 0;
    for (std::size_t at = 0; at < found.values().size(); ++at) {
        const double difference = found.values()[at] - truth.values()[at];
        sum += absolute ? std::abs(difference) : difference;
    }
    return sum / static_cast<double>(found.values().size());
}

TEST(Segmenter, FindsTheSameAnatomyAtAnySampling) {
    for (const RasterProtocol protocol : {RasterProtocol{3, 496, 512, 3.87167}, RasterProtocol{3, 496, 1024, 3.87167},
                                          RasterProtocol{3, 1024, 200, 1.953}, RasterProtocol{3, 885, 512, 2.6}}) {
        const SimulatedVisit visit = exampleVisit(protocol);
        const Segmentation found = bundled().segment(visit.scan);
        for (const Boundary boundary : {Ilm, Ez, Irpe, Orpe}) {
            EXPECT_LT(meanDifference(found.layers[boundary], visit.truth.layers[boundary], true) * protocol.axialUm,
                      2.7)
                << nameOf(boundary) << " at " << protocol.rows << " by " << protocol.ascans;
        }
    }
}

TEST(Segmenter, LinesNeverCrossAndABandIsLostExactlyWhereItIsCollapsed) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const LabelledBScan labelled = drawTrainingBScan(seed, 2000, 900);
        Scan scan;
        scan.pattern = ScanPattern::Line;
        scan.bscans = {labelled.bscan};
        scan.spacing = labelled.spacing;
        const Segmentation found = bundled().segment(scan);
        const Segmentation reread = segmentationFrom(scan, found.layers);
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            float above = -1;
            for (const Boundary boundary : allBoundaries) {
                const float depth = found.layers[boundary](0, ascan);
                ASSERT_FALSE(depth < above) << seed;
                ASSERT_TRUE(!std::isnan(depth) || found.confidence[boundary](0, ascan) == 0) << seed;
                above = std::isnan(depth) ? above : depth;
            }
            for (const auto presence : {&Segmentation::ezPresence, &Segmentation::rpePresence}) {
                ASSERT_EQ((found.*presence)(0, ascan) < 0.5F, (reread.*presence)(0, ascan) < 0.5F) << seed;
                ASSERT_EQ(std::isnan((found.*presence)(0, ascan)), std::isnan((reread.*presence)(0, ascan))) << seed;
            }
        }
    }
}

TEST(Segmenter, FindsNothingWhereThereIsNoRetina) {
    Scan scan = exampleVisit({.bscans = 5}).scan;
    Random random(1);
    const auto noise = [&](std::uint8_t) { return static_cast<std::uint8_t>(random.integer(0, 70)); };
    scan.bscans[0].grey = GreyImage(496, 512, 0);
    scan.bscans[1].grey = GreyImage(496, 512, 255);
    scan.bscans[2].grey = transformed(scan.bscans[2].grey, noise);
    scan.bscans[3] = {GreyImage(496, 512), Mask(496, 512)};
    const Segmentation found = bundled().segment(scan);
    for (int bscan = 0; bscan < 4; ++bscan) {
        for (const Boundary boundary : allBoundaries) {
            EXPECT_THAT(listOf(found.confidence[boundary].row(bscan)), Each(Lt(doubtfulBelow))) << bscan;
        }
        EXPECT_THAT(listOf(found.rpePresence.row(bscan)), Each(IsNan())) << bscan;
    }
    EXPECT_THAT(listOf(found.layers[Orpe].row(4)), Each(testing::Not(IsNan())));
}

TEST(Segmenter, RefusesAnUnknownOrAbsurdScaleAndTakesATinyScan) {
    Scan scan;
    scan.source = "tiny";
    scan.bscans = {{GreyImage(1, 1), {}}};
    EXPECT_THAT([&] { bundled().segment(scan); }, ThrowsMessage<InputError>(HasSubstr("tiny: does not say its scale")));
    scan.spacing = {0.0039, 0.011, 0.12};
    EXPECT_THAT([&] { bundled().segment(scan); }, ThrowsMessage<InputError>(HasSubstr("0.0039 µm deep")));
    scan.spacing = {3.9, 11, 120};
    EXPECT_THAT(bundled().segment(scan).layers[Ilm](0, 0), IsNan());
}

TEST(Segmenter, AClickMendsASpoiledStretchAndLeavesTheRest) {
    const SimulatedVisit visit = exampleVisit({.bscans = 3});
    const std::span<const float> truth = visit.truth.layers[Orpe].row(0);
    std::vector<float> spoiled = listOf(truth);
    std::ranges::for_each(std::span(spoiled).subspan(170, 60), [](float& depth) { depth += 14; });
    const std::vector<float> mended = bundled().lineThrough(visit.scan, 0, Orpe, spoiled, {200, truth[200]});
    EXPECT_FLOAT_EQ(mended[200], truth[200]);
    for (int ascan = 0; ascan < 512; ++ascan) {
        EXPECT_NEAR(mended[ascan], truth[ascan], std::abs(ascan - 200) > 70 ? 0 : 1.2) << ascan;
    }
}

TEST(LayerTraining, LearnsFromNothingAndTheSameSeedGivesTheSameModel) {
    const test::ScratchFolder folder;
    const auto lossesOf = [&](int steps) {
        std::vector<double> losses;
        trainLayers({3, steps, 4e-3, {}, Device::Cpu}, {}, folder / "model", {},
                    [&](int, double loss) { losses.push_back(loss); });
        return losses;
    };
    const std::vector<double> losses = lossesOf(48);
    const double lateLoss = std::reduce(losses.end() - 6, losses.end()) / 6; // one batch of each shape
    EXPECT_LT(lateLoss, 0.7 * losses.front());
    EXPECT_EQ(lossesOf(3), lossesOf(3));
    EXPECT_NO_THROW(Segmenter(folder / "model"));
    EXPECT_FALSE(std::filesystem::exists(folder / "model.checkpoint"));
}

TEST(LayerTraining, FineTuningMovesALineTowardsTheSitesCorrections) {
    SimulatedVisit visit = exampleVisit({.bscans = 4});
    const Map trueIlm = visit.truth.layers[Ilm];
    visit.truth.layers[Ilm] = transformed(trueIlm, [](float depth) { return depth + 2; });
    const test::ScratchFolder folder;
    const std::vector<CorrectedScan> corrected{{visit.scan, visit.truth}};
    trainLayers({1, 60, 2e-3, bundledFile(), Device::Cpu}, corrected, folder / "tuned");
    EXPECT_LT(meanDifference(bundled().segment(visit.scan).layers[Ilm], trueIlm, false), 0.3);
    EXPECT_GT(meanDifference(Segmenter(folder / "tuned").segment(visit.scan).layers[Ilm], trueIlm, false), 1);
}

} // namespace
} // namespace retinacast
