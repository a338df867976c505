#include "training/TrainingRun.h"

#include "kit/Sentences.h"
#include "tasks/Train.h"
#include "training/ScoreText.h"

#include <QCoreApplication>
#include <QLocale>

#include <mutex>

namespace retinacast {
namespace {

struct TrainingRun {
    Q_DECLARE_TR_FUNCTIONS(TrainingRun)
};

constexpr double mappingShare = 0.2;

QString verdictText(const Comparison& comparison) {
    const QString p = QLocale().toString(comparison.test.p, 'g', 2);
    if (std::isnan(comparison.test.p)) {
        return TrainingRun::tr("Too few patients were held out to compare the model with uniform growth.");
    }
    if (comparison.test.p >= 0.05) {
        return TrainingRun::tr("On the growth, the model cannot be told apart from uniform growth (p = %1).").arg(p);
    }
    return comparison.medianDifference > 0
               ? TrainingRun::tr("On the growth, the model beats uniform growth (p = %1).").arg(p)
               : TrainingRun::tr("On the growth, the model is worse than uniform growth (p = %1).").arg(p);
}

QString scoresText(const Evaluation& scores) {
    const QString heading =
        scores.testedOn == DataOrigin::Simulation
            ? TrainingRun::tr("Medians with 95 % intervals. Held out: simulated eyes %1.").arg(scores.size.eyes)
            : TrainingRun::tr("Medians with 95 % intervals. Held out: eyes %1, patients %2.")
                  .arg(scores.size.eyes)
                  .arg(scores.size.patients);
    QStringList lines{heading};
    for (const auto& [name, title] : scoredMethods()) {
        if (!scores.has(name)) {
            continue;
        }
        const PerScore<Estimate>& medians = scores.method(name).medians;
        lines << TrainingRun::tr("%1: Dice %2, growth Dice %3, area error %4 mm²")
                     .arg(title, estimateText(medians[Score::Dice]), estimateText(medians[Score::GrowthDice]),
                          estimateText(medians[Score::AbsoluteAreaErrorMm2]));
    }
    lines << verdictText(compare(scores.method(ensembleMethod), scores.method(uniformGrowthMethod), Score::GrowthDice));
    return lines.join('\n');
}

} // namespace

std::vector<std::filesystem::path> runTraining(const CohortTraining& plan, const TrainingWatcher& listener,
                                               const Progress& progress) {
    static std::mutex oneAtATime; // a run that was stopped may still be writing its checkpoint
    const std::scoped_lock lock(oneAtATime);
    std::vector<int> horizons(plan.recipes.size());
    std::ranges::transform(plan.recipes, horizons.begin(), &Recipe::months);
    const ExampleSource examplesFor = openCohort(
        {plan.cohort}, Models(plan.models.device, {}, plan.models.layers), horizons, plan.recipes.front().slab,
        [&](const InputError& error) { listener.note(sentenceOf(error)); }, progress.part(0, mappingShare));
    int months = 0;
    TrainingOptions options;
    options.device = plan.models.device;
    options.startFrom = plan.startFrom;
    options.keepFinished = true;
    options.afterStep = [&](int step, int steps, double loss) { listener.afterStep(months, step, steps, loss); };
    const auto began = [&](const Recipe& recipe) {
        months = recipe.months;
        listener.note(
            TrainingRun::tr("%1 months, on the %2:").arg(months).arg(QString::fromStdString(nameOf(options.device))));
    };
    std::vector<std::filesystem::path> files;
    const auto finished = [&](const std::filesystem::path& file, const std::optional<Evaluation>& scores) {
        listener.note(scores ? scoresText(*scores)
                             : TrainingRun::tr("No patient was held out, so the model is not validated."));
        files.push_back(file);
    };
    trainEnsembles(examplesFor, plan.recipes, plan.folder, options, {began, finished}, progress.part(mappingShare, 1));
    return files;
}

} // namespace retinacast
