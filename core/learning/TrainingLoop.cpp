#include "learning/TrainingLoop.h"

#include "eye/Message.h"
#include "eye/WholeFile.h"
#include "learning/KeptMemory.h"

#include <torch/nn/module.h>
#include <torch/nn/utils/clip_grad.h>
#include <torch/optim/optimizer.h>
#include <torch/serialize/archive.h>

#include <fstream>

namespace retinacast {
namespace {

void saveCheckpoint(const torch::nn::Module& network, const torch::optim::Optimizer& optimizer,
                    const TrainingPlan& plan, int finishedSteps) {
    if (plan.checkpoint.empty()) {
        return;
    }
    torch::serialize::OutputArchive archive;
    torch::serialize::OutputArchive weights(archive.compilation_unit());
    torch::serialize::OutputArchive moments(archive.compilation_unit());
    network.save(weights);
    optimizer.save(moments);
    archive.write("network", weights);
    archive.write("optimizer", moments);
    archive.write("recipe", c10::IValue(plan.recipe));
    archive.write("finishedSteps", c10::IValue(finishedSteps));
    streamWhole(plan.checkpoint, [&](std::ostream& stream) { archive.save_to(stream); });
}

/// The number of steps that the checkpoint has behind it.
int resume(torch::nn::Module& network, torch::optim::Optimizer& optimizer, const TrainingPlan& plan) try {
    std::ifstream stream(plan.checkpoint, std::ios::binary);
    if (!stream) {
        return 0;
    }
    torch::serialize::InputArchive archive;
    archive.load_from(stream, network.parameters().front().device());
    c10::IValue value;
    archive.read("recipe", value);
    if (value.toStringRef() != plan.recipe) {
        return 0;
    }
    torch::serialize::InputArchive weights;
    torch::serialize::InputArchive moments;
    archive.read("network", weights);
    archive.read("optimizer", moments);
    network.load(weights);
    optimizer.load(moments);
    archive.read("finishedSteps", value);
    return static_cast<int>(value.toInt());
} catch (const c10::Error&) {
    throw InputError(plan.checkpoint, Message("is a damaged checkpoint; delete it to train from the start."));
}

double takeStep(torch::nn::Module& network, torch::optim::Optimizer& optimizer, const TrainingPlan& plan, int step) {
    for (auto& group : optimizer.param_groups()) {
        group.options().set_lr(plan.learningRate(step));
    }
    optimizer.zero_grad();
    const at::Tensor loss = plan.loss(step);
    const auto value = loss.item<double>();
    if (!std::isfinite(value)) {
        throw InputError(Message("Training diverged at step %1: the loss is no longer a finite number.", step + 1));
    }
    loss.backward();
    if (plan.largestGradientNorm > 0) {
        torch::nn::utils::clip_grad_norm_(network.parameters(), plan.largestGradientNorm);
    }
    optimizer.step();
    return value;
}

} // namespace

void runTraining(torch::nn::Module& network, torch::optim::Optimizer& optimizer, const TrainingPlan& plan,
                 const Progress& progress) {
    const KeptMemory keptMemory;
    network.train();
    auto lastSaved = std::chrono::steady_clock::now();
    for (int step = resume(network, optimizer, plan); step < plan.steps; ++step) {
        const double loss = takeStep(network, optimizer, plan, step);
        if (plan.afterStep) {
            plan.afterStep(step, loss);
        }
        try {
            progress.report((step + 1.0) / plan.steps);
        } catch (const Cancelled&) {
            saveCheckpoint(network, optimizer, plan, step + 1);
            throw;
        }
        if (std::chrono::steady_clock::now() - lastSaved >= plan.checkpointInterval) {
            saveCheckpoint(network, optimizer, plan, step + 1);
            lastSaved = std::chrono::steady_clock::now();
        }
    }
    network.eval();
}

double warmHoldDecay(int step, int steps) {
    const double climb = (step + 1.0) / std::clamp(0.05 * steps, 1.0, 200.0);
    return std::min({climb, 1.0, 2.0 * (steps - step) / steps});
}

} // namespace retinacast
