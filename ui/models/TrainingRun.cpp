#include "models/TrainingRun.h"

#include "forecast/Training.h"
#include "models/Sentences.h"
#include "workflow/CohortExamples.h"
#include "workflow/ResultFiles.h"

#include <QCoreApplication>

#include <mutex>

namespace retinacast {
namespace {

struct TrainingRun {
    Q_DECLARE_TR_FUNCTIONS(TrainingRun)
};

constexpr double mappingShare = 0.2;

CohortExamples openCohort(const CohortTraining& plan, const TrainingListener& listener, const Progress& progress) {
    const auto leaveOut = [note = listener.note](const InputError& error) {
        note(TrainingRun::tr("%1 The row is left out.").arg(sentenceOf(error)));
    };
    Cohort cohort = readCohort(plan.cohort, {}, progress);
    std::ranges::for_each(cohort.unusableRows, leaveOut);
    for (const Recipe& recipe : plan.recipes) {
        for (const InputError& error : unpairedEyes(cohort, recipe.months, defaultWindowDays)) {
            listener.note(sentenceOf(error));
        }
    }
    return {std::move(cohort), Models(plan.models.device, {}, plan.models.layers), defaultCacheFolder(plan.cohort),
            defaultWindowDays, leaveOut};
}

void trainOne(const CohortTraining& plan, const Recipe& recipe, const std::vector<Example>& examples,
              const TrainingListener& listener, const Progress& progress) {
    TrainingOptions options;
    options.device = plan.models.device;
    options.keepFinished = true;
    options.afterStep = std::bind_front(listener.afterStep, recipe.months);
    options.notify = [&](const Message& message) { listener.note(translated(message)); };
    const QString device = QString::fromStdString(nameOf(options.device));
    listener.note(TrainingRun::tr("%1 months, on the %2:").arg(recipe.months).arg(device));
    const auto scores = trainEnsemble(recipe, allOf(examples), plan.fileOf(recipe), options, progress);
    listener.note(scores ? QString::fromStdString(evaluationTable(*scores))
                         : TrainingRun::tr("No patient was held out, so the model is not validated."));
}

} // namespace

std::vector<std::filesystem::path> runTraining(const CohortTraining& plan, const TrainingListener& listener,
                                               const Progress& progress) {
    static std::mutex oneAtATime; // a run that was stopped may still be writing its checkpoint
    const std::scoped_lock lock(oneAtATime);
    const auto partOf = [count = static_cast<double>(plan.recipes.size())](const Progress& whole, std::size_t index) {
        return whole.part(static_cast<double>(index) / count, static_cast<double>(index + 1) / count);
    };
    CohortExamples cohort = openCohort(plan, listener, progress.part(0, 0));
    makeFolder(plan.folder);
    for (std::size_t index = 0; const Recipe& recipe : plan.recipes) {
        cohort.examples(recipe.months, recipe.slab, partOf(progress.part(0, mappingShare), index++));
    }
    std::vector<std::filesystem::path> files;
    for (const Recipe& recipe : plan.recipes) {
        trainOne(plan, recipe, cohort.examples(recipe.months, recipe.slab), listener,
                 partOf(progress.part(mappingShare, 1), files.size()));
        files.push_back(plan.fileOf(recipe));
    }
    return files;
}

} // namespace retinacast
