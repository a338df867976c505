#include "cli/CohortOptions.h"

#include "cli/Terminal.h"

#include <set>

namespace retinacast {

void CohortOptions::describe(Options& options) {
    options.add("COHORT", m_file, "A table with the columns patient, eye, date, scan and atrophy");
    options.add("--archive", m_archive, "An archive, whose approved visits stand in for the table").shownAs("DIR");
    options.add("--window-days", m_windowDays, "How far a follow-up may lie from the horizon").within(0, 365);
    options.add("--cache", m_cache, "Where feature maps are kept; by default feature-cache beside the table")
        .shownAs("DIR");
    addLayerFile(options, m_layerModel);
    m_reading.describeScaleAndOrder(options);
    m_device.describe(options);
}

ExampleSource CohortOptions::open(const std::vector<int>& horizons, Slab slab) const {
    if (m_file.has_value() == m_archive.has_value()) {
        throw UsageError("give either a COHORT table or --archive");
    }
    return openCohort(
        {m_file ? *m_file : *m_archive, m_windowDays, m_reading.values(), m_cache}, Models(device(), {}, m_layerModel),
        horizons, slab, [](const InputError& error) { warn(error.message()); },
        ProgressLine("Checking the cohort and mapping its scans").progress());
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
    recipe.slab = usualSlabOf(recipe.preset);
    recipe.width = m_width.value_or(inheritedWidth.value_or(usualWidthOf(recipe.preset)));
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
