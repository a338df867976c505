#pragma once

#include "forecast/ModelCard.h"

#include <cstdint>

namespace retinacast {

/// Paper is the published recipe. Default adds what docs/training.md lists, and learns much faster.
enum class Preset { Default, Paper };

/// The published study's best slab, and the one that does best with the default recipe.
constexpr Slab usualSlabOf(Preset preset) {
    return preset == Preset::Paper ? Slab::ElmIrpe : Slab::IrpeOrpe;
}

/// Everything that decides which model a cohort gives.
struct Recipe {
    Preset preset = Preset::Default;
    int months = 12;
    Slab slab = usualSlabOf(Preset::Default);
    std::vector<std::string> members; ///< features of the slab, and perhaps the lesion member
    int width = 16;
    std::optional<int> steps; ///< without it, 60 epochs for Paper and 1500 steps for Default
    double heldOutShare = 0.25;
    std::uint64_t seed = 1;
};

inline constexpr int batchSize = 8;

constexpr int usualWidthOf(Preset preset) {
    return preset == Preset::Paper ? 64 : 16;
}

/// The names of all the slab's features.
std::vector<std::string> membersOf(Slab slab);

/// forecast-12m.safetensors, or forecast-12m-faf.safetensors with the lesion member.
std::string modelFileName(const Recipe& recipe);

int stepsOf(const Recipe& recipe, int trainingExamples);

/// The published schedule: 0.01 for the first two thirds, which are 40 of 60 epochs, and then 0.001.
double paperLearningRate(int step, int steps);

std::string recipeJson(const Recipe& recipe);

/// Throws InputError, naming `file`.
Recipe parseRecipe(const std::string& json, const std::filesystem::path& file);

/// The JSON of a card that this recipe has trained. `job` is a fingerprint of the recipe and its data.
std::string cardJson(const ModelCard& card, const Recipe& recipe, const std::string& job, const ModelCard* startedFrom);

} // namespace retinacast
