#include "learning/UNetTraining.h"

#include "learning/Hardware.h"
#include "learning/ModelFile.h"
#include "learning/Muon.h"
#include "learning/TrainingLoop.h"

#include <nlohmann/json.hpp>
#include <torch/nn/modules/batchnorm.h>

namespace retinacast {
namespace {

nlohmann::json cardFor(const UNetRecipe& recipe, const UNetLesson& lesson) {
    const auto parent = lesson.parentCard.empty() ? nlohmann::json() : nlohmann::json::parse(lesson.parentCard);
    const bool real =
        lesson.ownAreReal || (parent.is_object() && parent.value("trainedOn", nlohmann::json()) != "simulation");
    return {{"format", 1},
            {"kind", lesson.kind},
            {"trainedOn", real ? "simulation and patients" : "simulation"},
            {"seed", recipe.seed},
            {"steps", recipe.steps},
            {"learningRate", recipe.learningRate},
            {lesson.ownCountName, lesson.ownCount},
            {"startedFrom", parent}};
}

} // namespace

void trainUNet(UNet& network, const UNetRecipe& recipe, const UNetLesson& lesson,
               const std::filesystem::path& modelFile, const Progress& progress, const AfterStep& afterStep) {
    const c10::Device device = torchDevice(recipe.device);
    const std::string card = cardFor(recipe, lesson).dump();
    network.to(device);
    // A batch holds a few very different pictures, so the stored statistics must average over many batches.
    for (const auto& module : network.modules(false)) {
        if (auto* norm = module->as<torch::nn::BatchNorm2d>()) {
            norm->options.momentum(0.008);
        }
    }
    Muon optimizer(network.parameters(), torch::optim::AdamWOptions().weight_decay(0.05).betas({0.9, 0.98}));

    TrainingPlan plan;
    plan.steps = recipe.steps;
    plan.learningRate = [&](int step) { return recipe.learningRate * warmHoldDecay(step, recipe.steps); };
    plan.loss = [&](int step) { return lesson.loss(step, device); };
    plan.afterStep = afterStep;
    plan.largestGradientNorm = 2;
    plan.checkpoint = std::filesystem::path(modelFile) += ".checkpoint";
    plan.recipe = card + std::to_string(lesson.ownFingerprint);
    runTraining(network, optimizer, plan, progress);
    writeModelFile(modelFile, {card, tensorsOf(network, at::kHalf)});
    std::filesystem::remove(plan.checkpoint);
}

} // namespace retinacast
