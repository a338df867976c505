#include "base/WholeFile.h"
#include "cli/CohortOptions.h"
#include "cli/Terminal.h"
#include "forecast/Job.h"
#include "tasks/Train.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

class TrainCommand {
public:
    void describe(Options& options) {
        m_cohort.describe(options);
        m_recipe.describe(options);
        options.add("--slab", m_slab, "By default IRPE-ORPE, and ELM-IRPE for paper").oneOf(slabNames());
        options.add("--features", m_features, "By default all of the slab's").list().oneOf(membersOf(Slab::ElmIrpe));
        options.flag("--faf-lesion", m_withLesion, "Adds a member that receives the baseline atrophy mask");
        options.add("--from", m_from, "A model to fine-tune; its horizon, slab, features and width are the defaults")
            .shownAs("FILE");
        options.flag("--pack", m_pack,
                     "Writes each model's recipe and data as a job for retinacast-train, and trains none");
        addOutFolder(options, m_out);
    }

    void run() const {
        if (m_pack && m_from) {
            throw UsageError("--pack: a job cannot start from a model");
        }
        const auto parent = m_from ? std::optional(Forecaster(*m_from, Device::Cpu).card()) : std::nullopt;
        Recipe recipe = recipeFor(parent);
        const std::vector<int> horizons = parent ? m_recipe.horizons({parent->months}) : m_recipe.horizons();
        const ExampleSource examplesFor = m_cohort.open(horizons, recipe.slab);
        std::vector<Recipe> recipes;
        for (const int months : horizons) {
            recipe.months = months;
            recipes.push_back(recipe);
            if (m_pack) {
                makeFolder(m_out);
                writeJob(m_out / ("job-" + modelFileName(recipe)), recipe, examplesFor(months, recipe.slab, {}));
            }
        }
        if (!m_pack) {
            train(examplesFor, recipes);
        }
    }

private:
    Recipe recipeFor(const std::optional<ModelCard>& parent) const {
        Recipe recipe = m_recipe.recipe(parent ? std::optional(parent->width) : std::nullopt);
        recipe.slab = slabNamed(m_slab).value_or(parent ? parent->slab : recipe.slab);
        const std::vector<std::string> offered = membersOf(recipe.slab);
        for (const std::string& name : m_features) {
            if (!std::ranges::contains(offered, name)) {
                throw UsageError(std::format("--features: {} has no {}", nameOf(recipe.slab), name));
            }
        }
        for (const std::string& name : offered) {
            const bool isInherited = !parent || std::ranges::contains(parent->members, name, &MemberCard::name);
            if (m_features.empty() ? isInherited : std::ranges::contains(m_features, name)) {
                recipe.members.push_back(name);
            }
        }
        if (m_withLesion || (parent && parent->hasLesionMember())) {
            recipe.members.emplace_back(lesionMember);
        }
        return recipe;
    }

    void train(const ExampleSource& examplesFor, std::span<const Recipe> recipes) const {
        TrainingOptions options;
        options.device = m_cohort.device();
        options.startFrom = m_from;
        ProgressLine line(std::format("Training on the {}", nameOf(options.device)));
        const auto finished = [&](const std::filesystem::path& file, const std::optional<Evaluation>& scores) {
            line.wipe();
            std::cout << Message("%1\n", file).text()
                      << (scores ? evaluationTable(*scores)
                                 : "No patient was held out, so the model is not validated.\n")
                      << std::flush;
        };
        trainEnsembles(examplesFor, recipes, m_out, options, {[](const Recipe&) {}, finished}, line.progress());
    }

    CohortOptions m_cohort;
    RecipeOptions m_recipe;
    std::string m_slab;
    std::vector<std::string> m_features;
    bool m_withLesion = false;
    std::optional<std::filesystem::path> m_from;
    bool m_pack = false;
    std::filesystem::path m_out;
};

} // namespace

void addTrainCommand(CommandLine& commands) {
    commands.add<TrainCommand>("train", "Train an ensemble for each horizon on a cohort");
}

} // namespace retinacast
