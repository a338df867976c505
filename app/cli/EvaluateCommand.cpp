#include "base/WholeFile.h"
#include "cli/CohortOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "forecast/Training.h"

#include <iostream>

namespace retinacast {
namespace {

class EvaluateCommand {
public:
    void describe(Options& options) {
        m_cohort.describe(options);
        options.add("--model", m_model, "The ensemble to score").required().shownAs("FILE");
        addOutFolder(options, m_out);
    }

    void run() const {
        const Forecaster model(m_model, m_cohort.device());
        const ModelCard& card = model.card();
        const std::vector<Example> examples = m_cohort.open({card.months}, card.slab)(card.months, card.slab, {});
        const Split split = splitBySeenScans(allOf(examples), card.trainingScans);
        if (split.heldOut.empty()) {
            throw InputError(m_model, Message("was trained on every patient of this cohort, so none can score it."));
        }
        if (card.trainingScans.empty()) {
            warn(Message("The model's card does not list its training scans, so none could be left out."));
        } else if (!split.training.empty()) {
            std::cout << "Patients left out because the model was trained on them: " << sizeOf(split.training).patients
                      << '\n';
        }

        ProgressLine line("Scoring");
        Publication out(m_out);
        const Evaluation evaluation = evaluate(model, split.heldOut, line.progress());
        streamWhole(out / "evaluation.json", [&](std::ostream& stream) { stream << evaluationJson(evaluation); });
        writeScoredCopy(m_model, evaluation, out / m_model.filename());
        out.commit();
        line.wipe();
        std::cout << evaluationTable(evaluation);
    }

private:
    CohortOptions m_cohort;
    std::filesystem::path m_model;
    std::filesystem::path m_out;
};

} // namespace

void addEvaluateCommand(CommandLine& commands) {
    commands.add<EvaluateCommand>("evaluate",
                                  "Score an ensemble on a cohort, beside the prognosis and two simple guesses");
}

} // namespace retinacast
