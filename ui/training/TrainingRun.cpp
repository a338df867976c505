#include "training/TrainingRun.h"

#include "base/WholeFile.h"
#include "cohort/ExampleSource.h"
#include "export/ResultFiles.h"
#include "forecast/Training.h"
#include "kit/Sentences.h"

#include <QCoreApplication>
#include <QLocale>

#include <mutex>

namespace retinacast {
namespace {

struct TrainingRun {
    Q_DECLARE_TR_FUNCTIONS(TrainingRun)
};

constexpr double mappingShare = 0.2;

QString figureText(double value) {
    return std::isnan(value) ? QStringLiteral("–") : decimalText(value, 3);
}

QString estimateText(const Estimate& estimate) {
    return std::isnan(estimate.low)
               ? figureText(estimate.median)
               : QStringLiteral("%1 (%2–%3)")
                     .arg(figureText(estimate.median), figureText(estimate.low), figureText(estimate.high));
}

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
    for (const auto& [name, title] : {std::pair{ensembleMethod, TrainingRun::tr("Forecast")},
                                      std::pair{noChangeMethod, TrainingRun::tr("No change")},
                                      std::pair{uniformGrowthMethod, TrainingRun::tr("Uniform growth")}}) {
        const PerScore<Estimate>& medians = scores.method(name).medians;
        lines << TrainingRun::tr("%1: Dice %2, growth Dice %3, area error %4 mm²")
                     .arg(title, estimateText(medians[Score::Dice]), estimateText(medians[Score::GrowthDice]),
                          estimateText(medians[Score::AbsoluteAreaErrorMm2]));
    }
    lines << verdictText(compare(scores.method(ensembleMethod), scores.method(uniformGrowthMethod), Score::GrowthDice));
    return lines.join('\n');
}

void trainOne(const CohortTraining& plan, const Recipe& recipe, const std::vector<Example>& examples,
              const TrainingListener& listener, const Progress& progress) {
    TrainingOptions options;
    options.device = plan.models.device;
    options.startFrom = plan.startFrom;
    options.keepFinished = true;
    options.afterStep = std::bind_front(listener.afterStep, recipe.months);
    const QString device = QString::fromStdString(nameOf(options.device));
    listener.note(TrainingRun::tr("%1 months, on the %2:").arg(recipe.months).arg(device));
    const auto scores = trainEnsemble(recipe, allOf(examples), plan.fileOf(recipe), options, progress);
    listener.note(scores ? scoresText(*scores)
                         : TrainingRun::tr("No patient was held out, so the model is not validated."));
}

} // namespace

std::vector<std::filesystem::path> runTraining(const CohortTraining& plan, const TrainingListener& listener,
                                               const Progress& progress) {
    static std::mutex oneAtATime; // a run that was stopped may still be writing its checkpoint
    const std::scoped_lock lock(oneAtATime);
    std::vector<int> horizons(plan.recipes.size());
    std::ranges::transform(plan.recipes, horizons.begin(), &Recipe::months);
    const ExampleSource examplesFor = openCohort(
        {plan.cohort}, Models(plan.models.device, {}, plan.models.layers), horizons, plan.recipes.front().slab,
        [&](const InputError& error) { listener.note(sentenceOf(error)); }, progress.part(0, mappingShare));
    makeFolder(plan.folder);
    const Progress training = progress.part(mappingShare, 1);
    const auto count = static_cast<double>(plan.recipes.size());
    std::vector<std::filesystem::path> files;
    for (const Recipe& recipe : plan.recipes) {
        const double from = static_cast<double>(files.size()) / count;
        trainOne(plan, recipe, examplesFor(recipe.months, recipe.slab, training.part(from, from)), listener,
                 training.part(from, from + 1 / count));
        files.push_back(plan.fileOf(recipe));
    }
    return files;
}

} // namespace retinacast
