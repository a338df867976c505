#include "learning/UNetTraining.h"

#include "learning/Checkpoint.h"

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
    const std::string card = cardFor(recipe, lesson).dump();
    // A batch holds a few very different pictures, so the stored statistics must average over many batches.
    for (const auto& module : network.modules(false)) {
        if (auto* norm = module->as<torch::nn::BatchNorm2d>()) {
            norm->options.momentum(0.008);
        }
    }

    TrainingPlan plan;
    plan.steps = recipe.steps;
    plan.device = recipe.device;
    plan.optimization = {.descent = Descent::Muon, .weightDecay = 0.05, .largestGradientNorm = 2};
    plan.learningRate = [&](int step) { return recipe.learningRate * warmHoldDecay(step, recipe.steps); };
    plan.batch = lesson.batch;
    plan.loss = lesson.loss;
    plan.afterStep = afterStep;
    plan.checkpoint = checkpointOf(modelFile);
    plan.recipe = card + std::to_string(lesson.ownFingerprint);
    runTraining(network, plan, progress);
    writeModelFile(modelFile, {card, copiesOf(stateOf(network), at::kHalf)});
    std::filesystem::remove(plan.checkpoint);
}

} // namespace retinacast
