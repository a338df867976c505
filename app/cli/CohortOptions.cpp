#include "cli/CohortOptions.h"

#include "cli/Terminal.h"

#include <format>

namespace retinacast {
namespace {

void reportUnusable(const InputError& error) {
    warn(Message("%1 The row is left out.", error.what()));
}

} // namespace

void CohortOptions::describe(Options& options) {
    options.add("COHORT", m_file, "A table with the columns patient, eye, date, scan and atrophy").required();
    options.add("--window-days", m_windowDays, "How far a follow-up may lie from the horizon").within(0, 365);
    options.add("--cache", m_cache, "Where feature maps are kept; by default feature-cache beside the table")
        .shownAs("DIR");
    options.add("--layer-model", m_layerModel, "A layer model in place of the bundled one").shownAs("FILE");
    m_reading.describeScaleAndOrder(options);
    m_device.describe(options);
}

CohortExamples CohortOptions::open(const std::vector<int>& horizons, Slab slab) const {
    Cohort cohort = readCohort(m_file, m_reading.values(), ProgressLine("Checking the cohort").progress());
    std::ranges::for_each(cohort.unusableRows, reportUnusable);
    for (const int months : horizons) {
        for (const InputError& error : unpairedEyes(cohort, months, m_windowDays)) {
            warn(Message("%1", error.what()));
        }
    }
    CohortExamples source(std::move(cohort), Models(device(), {}, m_layerModel),
                          m_cache.value_or(defaultCacheFolder(m_file)), m_windowDays, reportUnusable);
    for (const int months : horizons) {
        source.examples(months, slab, ProgressLine(std::format("Mapping the scans for {} months", months)).progress());
    }
    return source;
}

void RecipeOptions::describe(Options& options) {
    options.add("--months", m_months, "The horizons; by default 6,12")
        .list()
        .within(1, longestHorizonMonths)
        .shownAs("M,...");
    options.add("--preset", m_preset, "The recipe; paper is the published one").oneOf({"default", "paper"});
    options.add("--width", m_width, "Channels per layer; by default 16, and 64 for paper").within(1, largestWidth);
    options.add("--steps", m_recipe.steps, "Batches of 8; by default 1500, and 60 epochs for paper").within(1, 1e8);
    options.add("--held-out", m_recipe.heldOutShare, "The share of the patients kept for scoring").within(0, 0.9);
    options.add("--seed", m_recipe.seed, "Decides the split, the first weights and the batches");
}

Recipe RecipeOptions::recipe(std::optional<int> inheritedWidth) const {
    Recipe recipe = m_recipe;
    recipe.preset = m_preset == "paper" ? Preset::Paper : Preset::Default;
    recipe.width = m_width.value_or(inheritedWidth.value_or(recipe.preset == Preset::Paper ? 64 : recipe.width));
    return recipe;
}

std::vector<int> RecipeOptions::horizons(std::vector<int> otherwise) const {
    const std::set<int> given(m_months.begin(), m_months.end());
    return given.empty() ? std::move(otherwise) : std::vector(given.begin(), given.end());
}

std::vector<std::string> slabNames() {
    std::vector<std::string> names(allSlabs.size());
    std::ranges::transform(allSlabs, names.begin(), [](Slab slab) { return nameOf(slab); });
    return names;
}

} // namespace retinacast
