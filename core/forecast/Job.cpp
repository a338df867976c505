#include "forecast/Job.h"

#include "forecast/Lot.h"

#include <format>
#include <map>

namespace retinacast {
namespace {

/// It sorts by `rank`, and draws a lot from the lower half exactly if the patient is held out.
std::string pseudonymOf(int rank, bool heldOut, std::uint64_t seed) {
    constexpr std::uint64_t middleLot = std::numeric_limits<std::uint64_t>::max() / 2;
    for (int draw = 0;; ++draw) {
        if (std::string name = std::format("{:06}-{}", rank, draw); (lotOf(name, seed) < middleLot) == heldOut) {
            return name;
        }
    }
}

} // namespace

void writeJob(const std::filesystem::path& file, const Recipe& recipe, std::vector<Example> examples) {
    const Split split = splitByPatient(allOf(examples), recipe.heldOutShare, recipe.seed);
    std::map<std::string, std::string> pseudonyms;
    for (const Example& example : examples) {
        pseudonyms.try_emplace(example.patient);
    }
    for (int rank = 0; auto& [patient, pseudonym] : pseudonyms) {
        pseudonym = pseudonymOf(++rank, std::ranges::contains(split.heldOut, patient, &Example::patient), recipe.seed);
    }
    for (Example& example : examples) {
        example.patient = pseudonyms.at(example.patient);
    }
    writeExampleFile(file, recipeJson(recipe), allOf(examples));
}

} // namespace retinacast
