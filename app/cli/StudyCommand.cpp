#include "base/WholeFile.h"
#include "cli/CohortOptions.h"
#include "cli/PdfOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "export/ResultFiles.h"
#include "report/StudyReport.h"

#include <ostream>

namespace retinacast {
namespace {

class StudyCommand {
public:
    void describe(Options& options) {
        m_cohort.describe(options);
        m_recipe.describe(options);
        options.add("--slabs", m_slabs, "By default all six").list().oneOf(slabNames());
        m_paper.describe(options);
        addOutFolder(options, m_out);
    }

    void run() const {
        StudyPlan plan{.recipe = m_recipe.recipe(), .horizons = m_recipe.horizons()};
        if (plan.recipe.heldOutShare == 0) {
            throw UsageError("--held-out: a study needs patients to score on");
        }
        std::erase_if(plan.slabs,
                      [&](Slab slab) { return !m_slabs.empty() && !std::ranges::contains(m_slabs, nameOf(slab)); });
        const ExampleSource cohort = m_cohort.open(plan.horizons, plan.slabs.front());
        makeFolder(m_out / "models");
        TrainingOptions options;
        options.device = m_cohort.device();
        ProgressLine line("Training the study's models");
        const auto examplesFor = [&](int months, Slab slab) { return cohort(months, slab, {}); };
        const Study study = runStudy(plan, examplesFor, m_out / "models", options, line.progress());

        Publication out(m_out);
        streamWhole(out / "scores.csv", [&](std::ostream& stream) { stream << scoresCsv(study); });
        streamWhole(out / "tests.csv", [&](std::ostream& stream) { stream << testsCsv(study); });
        const Fonts fonts;
        writeStudyReport(study, out / "study.pdf", m_paper.paper());
        out.commit();
    }

private:
    CohortOptions m_cohort;
    RecipeOptions m_recipe;
    std::vector<std::string> m_slabs;
    PaperOption m_paper;
    std::filesystem::path m_out;
};

} // namespace

void addStudyCommand(CommandLine& commands) {
    commands.add<StudyCommand>("study", "Repeat the published comparison of slabs, horizons and features on a cohort");
}

} // namespace retinacast
