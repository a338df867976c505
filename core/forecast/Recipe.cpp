#include "forecast/Recipe.h"

#include "base/Message.h"

#include <nlohmann/json.hpp>

namespace retinacast {
namespace {

using Json = nlohmann::ordered_json;

Json asJson(const Recipe& recipe) {
    return {{"preset", recipe.preset == Preset::Paper ? "paper" : "default"},
            {"months", recipe.months},
            {"slab", nameOf(recipe.slab)},
            {"features", recipe.members},
            {"width", recipe.width},
            {"steps", recipe.steps ? Json(*recipe.steps) : Json()},
            {"heldOutShare", recipe.heldOutShare},
            {"seed", recipe.seed}};
}

} // namespace

std::vector<std::string> membersOf(Slab slab) {
    std::vector<std::string> names;
    for (const Feature feature : featuresOf(slab)) {
        names.emplace_back(nameOf(feature));
    }
    return names;
}

std::string modelFileName(const Recipe& recipe) {
    const bool withLesion = std::ranges::contains(recipe.members, lesionMember);
    return "forecast-" + std::to_string(recipe.months) + (withLesion ? "m-faf" : "m") + ".safetensors";
}

int stepsOf(const Recipe& recipe, int trainingExamples) {
    const int stepsPerEpoch = (trainingExamples + batchSize - 1) / batchSize;
    return recipe.steps.value_or(recipe.preset == Preset::Paper ? 60 * stepsPerEpoch : 1500);
}

double paperLearningRate(int step, int steps) {
    return 3.0 * step < 2.0 * steps ? 1e-2 : 1e-3;
}

std::string recipeJson(const Recipe& recipe) {
    return asJson(recipe).dump();
}

Recipe parseRecipe(const std::string& json, const std::filesystem::path& file) try {
    const Json fields = Json::parse(json);
    Recipe recipe;
    recipe.preset = fields.at("preset") == "paper" ? Preset::Paper : Preset::Default;
    fields.at("months").get_to(recipe.months);
    recipe.slab = slabNamed(fields.at("slab").get<std::string>()).value();
    fields.at("features").get_to(recipe.members);
    fields.at("width").get_to(recipe.width);
    if (!fields.at("steps").is_null()) {
        recipe.steps = fields.at("steps").get<int>();
    }
    fields.at("heldOutShare").get_to(recipe.heldOutShare);
    fields.at("seed").get_to(recipe.seed);
    return recipe;
} catch (const std::exception&) {
    throw InputError(file, Message("holds no training recipe."));
}

std::string cardJson(const ModelCard& card, const Recipe& recipe, const std::string& job,
                     const ModelCard* startedFrom) {
    Json json{{"format", 1},
              {"kind", "ensemble"},
              {"months", card.months},
              {"slab", nameOf(card.slab)},
              {"width", card.width}};
    for (const MemberCard& member : card.members) {
        json["features"].push_back(member.name);
        json["normalization"][member.name] = {member.centre, member.scale};
        if (member.familiar) {
            json["familiarMedians"][member.name] = {member.familiar->low, member.familiar->high};
        }
    }
    json["trainedOn"] = nameOf(card.trainedOn);
    if (card.trainingSize) {
        json["trainingCohort"] = {{"patients", card.trainingSize->patients}, {"eyes", card.trainingSize->eyes}};
    }
    json["recipe"] = asJson(recipe);
    json["job"] = job;
    if (startedFrom != nullptr) {
        json["startedFrom"] = {{"trainedOn", nameOf(startedFrom->trainedOn)}, {"months", startedFrom->months}};
    }
    json["trainingScans"] = card.trainingScans;
    return json.dump();
}

} // namespace retinacast
