#include "learning/Checkpoint.h"
#include "learning/TrainingLoop.h"
#include "support/FailingGpu.h"
#include "support/Folders.h"

#include <c10/core/CPUAllocator.h>
#include <gmock/gmock.h>
#include <torch/nn/modules/conv.h>
#include <torch/nn/modules/linear.h>
#include <torch/nn/utils/clip_grad.h>
#include <torch/optim/adamw.h>
#include <torch/optim/sgd.h>

#include <fstream>

namespace retinacast {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Fits y = 3x - 1 in 200 steps.
struct LineFit {
    explicit LineFit(const std::filesystem::path& checkpoint, Device device = Device::Cpu) {
        line->weight.detach().fill_(0.3);
        line->bias.detach().fill_(0.2);
        plan.steps = 200;
        plan.device = device;
        plan.learningRate = [](int step) { return 0.2 * warmHoldDecay(step, 200); };
        plan.batch = [](int step) {
            return BatchTensors{at::tensor({-1.0F, 0.1F * static_cast<float>(step % 9)}).view({2, 1})};
        };
        plan.loss = [this](int, const BatchTensors& batch, const Processor&) {
            return (line(batch[0]) - (3 * batch[0] - 1)).square().mean();
        };
        plan.afterStep = [this](int step, double loss) { losses[step] = loss; };
        plan.checkpoint = checkpoint;
        plan.recipe = "a";
    }

    float slope(const Progress& progress = {}) {
        runTraining(*line, plan, progress);
        return line->weight.item<float>();
    }

    void cancelAfter(int steps) {
        const Progress cancelling([&](double) {
            if (--steps == 0) {
                throw Cancelled();
            }
        });
        EXPECT_THROW(slope(cancelling), Cancelled);
    }

    torch::nn::Linear line{1, 1};
    TrainingPlan plan;
    std::map<int, double> losses;
};

TEST(TrainingLoop, AResumedRunEndsExactlyAsAnUnbrokenOne) {
    const test::ScratchFolder folder;
    const float unbroken = LineFit({}).slope();
    EXPECT_NEAR(unbroken, 3, 0.01);
    LineFit(folder / "state").cancelAfter(20);
    LineFit resumed(folder / "state");
    EXPECT_EQ(resumed.slope(), unbroken);
    EXPECT_EQ(resumed.losses.size(), 180U);
    LineFit other(folder / "state");
    other.plan.recipe = "another";
    other.slope();
    EXPECT_EQ(other.losses.size(), 200U);
}

TEST(TrainingLoop, AGpuTakesTheSameBatchesAndTellsEveryLoss) {
    const test::ScratchFolder folder;
    LineFit onCpu({});
    const float slope = onCpu.slope();
    const test::FailingGpu gpu;
    LineFit begun(folder / "state", Device::Cuda);
    begun.cancelAfter(gpuStepsPerWait + 7);
    LineFit resumed(folder / "state", Device::Cuda);
    resumed.losses = begun.losses;
    EXPECT_EQ(resumed.slope(), slope);
    EXPECT_EQ(resumed.losses, onCpu.losses);
}

TEST(TrainingLoop, ADivergedRunIsNamedByItsStepAndSavesNothing) {
    const test::ScratchFolder folder;
    const test::FailingGpu gpu;
    for (const Device device : {Device::Cpu, Device::Cuda}) {
        LineFit fit(folder / "state", device);
        fit.plan.batch = [](int step) { return BatchTensors{at::full({1, 1}, step < 3 ? 1.0F : NAN)}; };
        const Progress cancelling([](double done) {
            if (done >= 0.05) {
                throw Cancelled();
            }
        });
        EXPECT_THAT([&] { fit.slope(cancelling); }, ThrowsMessage<InputError>(HasSubstr("at step 4:")));
        EXPECT_FALSE(exists(folder / "state"));
    }
}

TEST(TrainingLoop, TheCpuGoesOnFromTheCheckpointWhereverAGpuFails) {
    const test::ScratchFolder folder;
    const float unbroken = LineFit({}).slope();
    LineFit(folder / "state").cancelAfter(190);
    for (const test::GpuFailure& failure : test::gpuFailures()) {
        // From the upload of the network, through the optimiser's state, into the steps.
        for (const int allocations : {0, 1, 4, 7, 20, 60}) {
            test::FailingGpu gpu;
            ASSERT_EQ(nameOf(Device::Automatic), "GPU");
            const int onTheCpu = 2 + gpu.allocationsOf([&] { readCheckpoint(folder / "state"); }); // and two copies
            LineFit fit(folder / "state", Device::Automatic);
            gpu.failAfter(onTheCpu + allocations, failure);
            EXPECT_EQ(fit.slope(), unbroken);
            EXPECT_EQ(fit.losses.size(), 10U);
            EXPECT_THAT(gpu.messages(), ElementsAre(HasSubstr(failure.message))) << allocations;
        }
    }
}

TEST(TrainingLoop, OnlyADamagedCheckpointIsCalledSo) {
    const test::ScratchFolder folder;
    LineFit(folder / "state").cancelAfter(5);
    {
        test::FailingGpu shortage;
        shortage.failAfter(0, {[] { c10::GetDefaultCPUAllocator()->allocate(std::size_t{1} << 60U); }, ""});
        EXPECT_THROW(readCheckpoint(folder / "state"), std::bad_alloc);
    }
    EXPECT_EQ(readCheckpoint(folder / "state")->finishedSteps, 5);
    Checkpoint marked = readCheckpoint(folder / "state").value();
    marked.network.at("bias").fill_(std::bit_cast<float>(0x41424344));
    writeCheckpoint(folder / "changed", marked);
    std::fstream changed(folder / "changed", std::ios::in | std::ios::out | std::ios::binary);
    changed.seekp((std::ostringstream() << changed.rdbuf()).str().find("DCBA")) << 'E' << std::flush;
    EXPECT_THAT([&] { readCheckpoint(folder / "changed"); }, ThrowsMessage<InputError>(HasSubstr("damaged")));
    resize_file(folder / "state", file_size(folder / "state") / 2);
    EXPECT_THAT([&] { LineFit(folder / "state").slope(); }, ThrowsMessage<InputError>(HasSubstr("damaged")));
}

TEST(Optimizer, MovesAsLibTorchsOwnDo) {
    using namespace torch::optim;
    for (const Descent descent : {Descent::Sgd, Descent::AdamW}) {
        at::manual_seed(4);
        torch::nn::Conv2d ours(3, 2, 3);
        ours->weight.set_data(ours->weight.detach().contiguous(at::MemoryFormat::ChannelsLast));
        torch::nn::Conv2d theirs(3, 2, 3);
        loadTensors(stateOf(*theirs), stateOf(*ours), {});
        retinacast::Optimizer optimizer(*ours, {descent, 0.1, 1.5});
        SGD sgd(theirs->parameters(), SGDOptions(0.05).momentum(0.95).weight_decay(0.1));
        AdamW adamW(theirs->parameters(), AdamWOptions(0.05).betas({0.9, 0.98}).weight_decay(0.1));
        for (int step = 0; step < 6; ++step) {
            const at::Tensor input = at::randn({2, 3, 4, 5}) * (step % 2 == 0 ? 0.1 : 3); // every other one is clipped
            theirs->zero_grad();
            for (auto* network : {&ours, &theirs}) {
                (*network)(input).square().mean().backward();
                if (step == 2) {
                    (*network)->bias.mutable_grad().reset();
                }
            }
            optimizer.step(0.05);
            torch::nn::utils::clip_grad_norm_(theirs->parameters(), 1.5);
            descent == Descent::Sgd ? sgd.step() : adamW.step();
        }
        EXPECT_TRUE(ours->weight.allclose(theirs->weight, 1e-4, 1e-6));
        EXPECT_TRUE(ours->bias.allclose(theirs->bias, 1e-4, 1e-6));
    }
}

} // namespace
} // namespace retinacast
