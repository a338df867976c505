#include "base/Message.h"
#include "faf/FafModel.h"
#include "faf/FafTraining.h"
#include "image/Pixelwise.h"
#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

#include <fstream>

namespace retinacast::test {
namespace {

using testing::FloatNear;
using testing::HasSubstr;
using testing::Pointwise;
using testing::ThrowsMessage;

const std::filesystem::path bundled = bundledModels() / "faf.safetensors";

SimulatedFaf picture() {
    SimulatedEye eye = drawStargardtEye(4, Eye::Left);
    eye.atrophy.foci = {{{0.7, 0.3}, 1.1}};
    eye.atrophy.islands.clear();
    return photographFaf(eye, 0, {256});
}

std::string bytesOf(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator(stream), {}};
}

TEST(FafInput, IsScaledBetweenThePicturesOwnGreysAndMarksTheField) {
    Map grey(1, 201, 220);
    std::ranges::fill(grey.row(0).first(50), 20.0F);
    grey(0, 60) = 120;
    grey(0, 200) = missing;
    std::vector<float> input(201UL * fafInputChannels);
    writeFafInput(grey, input);
    const auto channelsAt = [&](std::size_t pixel) { return std::span(input).subspan(3 * pixel, 3); };
    EXPECT_THAT(channelsAt(0), Pointwise(FloatNear(1e-5F), {-1.5F, -2.0F, 1.0F}));
    EXPECT_THAT(channelsAt(60), Pointwise(FloatNear(1e-3F), {0.0F, 0.2322F, 1.0F})); // 3 ln(121/21) / ln(221/21) - 2
    EXPECT_THAT(channelsAt(100), Pointwise(FloatNear(1e-5F), {1.5F, 1.0F, 1.0F}));
    EXPECT_THAT(channelsAt(200), testing::Each(0));
}

TEST(FafModel, AMirroredPictureGivesTheMirroredEvidence) {
    const FafModel model(bundled, Device::Cpu);
    const Fundus faf = picture().fundus;
    const PixelSize size{faf.pixelSize->xUm, 0.9 * faf.pixelSize->yUm};
    const FafEvidence plain = model.look(asMap(faf.grey), size);
    const FafEvidence mirrored = model.look(mirroredLeftRight(asMap(faf.grey)), size);
    EXPECT_EQ(plain.ddaf.columns(), 368); // 8.85 mm in pixels of 24 µm
    EXPECT_EQ(plain.ddaf.rows(), 332);
    const Map back = mirroredLeftRight(mirrored.ddaf);
    EXPECT_THAT(plain.ddaf.values(), Pointwise(FloatNear(0.01F), back.values()));
}

TEST(FafModel, RefusesAModelOfAnotherKind) {
    EXPECT_THAT([] { FafModel(bundledModels() / "layers.safetensors", Device::Cpu); },
                ThrowsMessage<InputError>(HasSubstr("not a FAF model")));
}

TEST(FafTraining, AStoppedRunResumesToTheSameFile) {
    const ScratchFolder folder;
    const UNetRecipe recipe{.seed = 3, .steps = 3, .learningRate = 1e-3, .startFrom = {}, .device = Device::Cpu};
    trainFaf(recipe, {}, folder / "whole");
    std::stop_source stop;
    EXPECT_THROW(trainFaf(recipe, {}, folder / "resumed", Progress({}, stop.get_token()),
                          [&](int, double) { stop.request_stop(); }),
                 Cancelled);
    trainFaf(recipe, {}, folder / "resumed");
    EXPECT_TRUE(bytesOf(folder / "whole") == bytesOf(folder / "resumed"));
}

TEST(FafTraining, FineTuningLearnsASitesWayOfGrading) {
    const ScratchFolder folder;
    const SimulatedFaf faf = picture();
    const Map grey = asMap(faf.fundus.grey);
    const Map lesion = asMap(faf.atrophy);
    const auto meanInLesion = [&](const std::filesystem::path& file) {
        const Map found = FafModel(file, Device::Cpu).look(grey, *faf.fundus.pixelSize).ddaf;
        const Map inside = onNetworkPixels(lesion, *faf.fundus.pixelSize);
        const Map hits =
            combined(found, inside, [](float logOdds, float share) { return share * probabilityOf(logOdds); });
        return std::ranges::fold_left(hits.values(), 0.0, std::plus()) /
               std::ranges::fold_left(inside.values(), 0.0, std::plus());
    };
    const GradedFaf calledQdaf(grey, Map(256, 256), lesion, *faf.fundus.pixelSize, false);
    trainFaf({.seed = 1, .steps = 24, .learningRate = 3e-3, .startFrom = bundled, .device = Device::Cpu},
             {&calledQdaf, 1}, folder / "tuned");
    EXPECT_GT(meanInLesion(bundled), 0.85);
    EXPECT_LT(meanInLesion(folder / "tuned"), 0.6);
    EXPECT_THAT(bytesOf(folder / "tuned").substr(0, 20'000), HasSubstr("simulation and patients"));
}

} // namespace
} // namespace retinacast::test
