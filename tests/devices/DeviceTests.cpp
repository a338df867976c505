#include "faf/FafModel.h"
#include "faf/FafTraining.h"
#include "forecast/Forecaster.h"
#include "forecast/MadeEye.h"
#include "forecast/Training.h"
#include "image/Pixelwise.h"
#include "layers/LayerTraining.h"
#include "layers/Segmenter.h"
#include "simulation/SimulatedFundus.h"
#include "support/FailingGpu.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace retinacast {
namespace {

using test::FailingGpu;
using test::GpuFailure;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Answer = std::vector<float>;
using Network = std::function<Answer()>;
using Loader = Network (*)(Device);

Answer answerOf(const Map& map) {
    return {map.values().begin(), map.values().end()};
}

auto isNear(const Answer& wanted, float tolerance) {
    return testing::Pointwise(testing::NanSensitiveFloatNear(tolerance), wanted);
}

const SimulatedEye& eye() {
    static const SimulatedEye kept = drawStargardtEye(examplePatientSeed, Eye::Left);
    return kept;
}

Network layersOf(const Scan& scan, Device device) {
    return [&scan, model = Segmenter(test::bundledModels() / "layers.safetensors", device)] {
        return answerOf(model.segment(scan).layers[Boundary::Irpe]);
    };
}

Network layers(Device device) {
    static const Scan scan = scanEye(eye(), 0, {.bscans = 2, .ascans = 256}).scan;
    return layersOf(scan, device);
}

Network faf(Device device) {
    static const Fundus picture = photographFaf(eye(), 0, {.pixels = 256}).fundus;
    return [model = FafModel(test::bundledModels() / "faf.safetensors", device)] {
        return answerOf(model.look(asMap(picture.grey), *picture.pixelSize).ddaf);
    };
}

Network ensemble(Device device) {
    static const test::MadeEye made;
    static const FramedMaps maps = framedMaps(made.scan, featureMaps(made.scan, made.segmentation)[Slab::IrpeOrpe]);
    // Without a lesion, its last member is left out.
    return [model = Forecaster(test::bundledModels() / "forecast-6m-faf.safetensors", device)] {
        return answerOf(model.activate(maps).members.back().atrophy);
    };
}

class EachNetwork : public testing::TestWithParam<Loader> {};
INSTANTIATE_TEST_SUITE_P(Devices, EachNetwork, testing::Values(layers, faf, ensemble));

TEST_P(EachNetwork, AnswersOnAGpuAsOnTheCpu) {
    const Answer wanted = GetParam()(Device::Cpu)();
    const FailingGpu gpu;
    EXPECT_THAT(GetParam()(Device::Automatic)(), isNear(wanted, 0.01F));
    EXPECT_THAT(gpu.messages(), IsEmpty());
    EXPECT_EQ(nameOf(Device::Automatic), "GPU");
}

TEST_P(EachNetwork, SaysOnceThatTheGpuFailedAndGivesTheCpusAnswer) {
    enum Moment { FirstContact, Upload, Run };
    const Answer wanted = GetParam()(Device::Cpu)();
    for (const GpuFailure& failure : test::gpuFailures()) {
        for (const Moment moment : {FirstContact, Upload, Run}) {
            FailingGpu gpu;
            if (moment == FirstContact) {
                gpu.failAfter(0, failure);
            }
            ASSERT_EQ(nameOf(Device::Cuda), moment == FirstContact ? "CPU" : "GPU");
            if (moment == Upload) {
                gpu.failAfter(gpu.allocationsOf([] { GetParam()(Device::Cpu); }) + 5, failure);
            }
            const Network network = GetParam()(Device::Cuda);
            if (moment == Run) {
                gpu.failAfter(12, failure);
            }
            EXPECT_THAT(network(), isNear(wanted, 0)) << moment;
            EXPECT_THAT(gpu.messages(), ElementsAre(HasSubstr(failure.message))) << moment;
            EXPECT_EQ(nameOf(Device::Automatic), "CPU");
        }
    }
}

TEST(Devices, OneFailureMovesEveryNetworkToTheCpuWithOneMessage) {
    FailingGpu gpu;
    const std::array networks{layers(Device::Automatic), faf(Device::Automatic), ensemble(Device::Automatic)};
    gpu.failAfter(12, test::gpuFailures().back());
    networks[0]();
    EXPECT_THAT(networks[1](), isNear(faf(Device::Cpu)(), 0));
    EXPECT_THAT(networks[2](), isNear(ensemble(Device::Cpu)(), 0));
    EXPECT_THAT(gpu.messages(), ElementsAre(testing::EndsWith("launch failure")));
}

TEST(Devices, BatchesKeepEachBScanInItsPlace) {
    Scan scan = scanEye(eye(), 0, {.bscans = 25, .ascans = 256}).scan;
    scan.bscans[3] = {};
    const Answer wanted = layersOf(scan, Device::Cpu)();
    const FailingGpu gpu;
    EXPECT_THAT(layersOf(scan, Device::Cuda)(), isNear(wanted, 0.01F));
}

TEST(Devices, EachTrainingThatLosesItsGpuEndsWithTheCpusModel) {
    const test::ScratchFolder folder;
    const std::vector<Example> examples = test::madeExamples(4);
    using Training = std::function<void(Device, const std::filesystem::path&, const Progress&)>;
    const auto uNet = [](auto train) -> Training {
        return [=](Device device, const auto& file, const Progress& progress) {
            train({.steps = 2, .learningRate = 1e-3, .startFrom = {}, .device = device}, {}, file, progress, {});
        };
    };
    const Training ensembles = [&](Device device, const auto& file, const Progress& progress) {
        trainEnsemble({.members = {"mean", "thickness"}, .width = 4, .steps = 2}, allOf(examples), file,
                      {.device = device}, progress);
    };
    const auto contentsOf = [](const std::filesystem::path& file) {
        return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
    };
    for (const Training& train : {uNet(trainLayers), uNet(trainFaf), ensembles}) {
        train(Device::Cpu, folder / "wanted", {});
        FailingGpu gpu;
        bool isArmed = false;
        train(Device::Automatic, folder / "found", Progress([&](double) {
                  if (!std::exchange(isArmed, true)) {
                      gpu.failAfter(40, test::gpuFailures().front());
                  }
              }));
        EXPECT_TRUE(contentsOf(folder / "found") == contentsOf(folder / "wanted"));
        EXPECT_THAT(gpu.messages(), ElementsAre(HasSubstr("too little free memory")));
    }
}

} // namespace
} // namespace retinacast
