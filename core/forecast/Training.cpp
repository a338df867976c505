#include "forecast/Training.h"

#include "forecast/Batches.h"
#include "forecast/Ensemble.h"
#include "forecast/Losses.h"
#include "learning/Checkpoint.h"
#include "learning/TrainingLoop.h"

#include <ATen/ATen.h>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

// Raised whenever a recipe comes to train otherwise, so that no checkpoint or model of the old way is taken up.
constexpr std::string_view methodRevision = "3";

constexpr Optimization paperOptimization{.descent = Descent::Sgd, .weightDecay = 1e-4};
constexpr Optimization defaultOptimization{.descent = Descent::AdamW, .weightDecay = 0.02, .largestGradientNorm = 1};
constexpr double peakLearningRate = 8e-3;
constexpr double ownLossWeight = 0.5; // of the members' own losses, beside the ensemble's
constexpr double loudnessWeight = 0.05;
constexpr double settledStatisticsFrom = 0.8; // of the steps

struct Parent {
    fs::path file;
    ModelCard card;
    NamedTensors tensors;
};

Parent readParent(const fs::path& file, const Recipe& recipe) {
    ModelFile model = readModelFile(file);
    Parent parent{file, parseCard(model.card, file), std::move(model.tensors)};
    if (parent.card.slab != recipe.slab || parent.card.width != recipe.width) {
        throw InputError(file, Message("is a model for %1 of width %2, and fine-tuning cannot change either.",
                                       nameOf(parent.card.slab), parent.card.width));
    }
    return parent;
}

enum BatchPart : std::size_t { Inputs, Heard, Truth, Baseline };

BatchTensors tensorsOf(const Batch& batch) {
    const std::array<std::int64_t, 4> mapsShape{batch.eyes, -1, batch.pixels, batch.pixels};
    return {at::tensor(batch.inputs).view(mapsShape), at::tensor(batch.heard).view({batch.eyes, -1, 1, 1, 1}),
            at::tensor(batch.truth).view(mapsShape), at::tensor(batch.baseline).view(mapsShape)};
}

/// One run of a recipe on the training patients.
class Trainer {
public:
    Trainer(Recipe recipe, Examples examples, const Parent* parent)
        : m_recipe(std::move(recipe)), m_examples(std::move(examples)), m_parent(parent),
          m_isPaper(m_recipe.preset == Preset::Paper) {
        m_recipe.steps = stepsOf(m_recipe, static_cast<int>(m_examples.size()));
        m_job = jobFingerprint();
        m_card = parseCard(cardJson(describeModel(), m_recipe, m_job, parent != nullptr ? &parent->card : nullptr), {});
    }

    const ModelCard& card() const { return m_card; }

    bool made(const fs::path& modelFile) const {
        return fs::exists(modelFile) && readModelFile(modelFile).card.contains(m_job);
    }

    /// The trained tensors, as they are stored.
    NamedTensors train(const fs::path& checkpoint, const TrainingOptions& options, const Progress& progress) const {
        at::manual_seed(m_recipe.seed);
        Ensemble ensemble(static_cast<int>(m_recipe.members.size()), m_recipe.width);
        inherit(ensemble);
        const int steps = *m_recipe.steps;
        TrainingPlan plan;
        plan.steps = steps;
        plan.device = options.device;
        plan.checkpoint = checkpoint;
        plan.recipe = m_job;
        plan.optimization = m_isPaper ? paperOptimization : defaultOptimization;
        plan.learningRate = [&](int step) {
            return m_isPaper ? paperLearningRate(step, steps) : peakLearningRate * warmHoldDecay(step, steps);
        };
        plan.batch = [&](int step) { return tensorsOf(batchOf(m_recipe, m_card.members, m_examples, step)); };
        plan.loss = std::bind_front(&Trainer::lossAt, this, std::ref(ensemble));
        if (options.afterStep) {
            plan.afterStep = [&](int step, double loss) { options.afterStep(step, steps, loss); };
        }
        runTraining(ensemble, plan, progress);
        return ensemble.stored(m_isPaper ? at::kFloat : at::kHalf);
    }

private:
    std::string jobFingerprint() const {
        Fingerprint job;
        job.add(methodRevision).add(recipeJson(m_recipe)).add(m_parent != nullptr ? m_parent->card.json : "");
        for (const Example* example : m_examples) {
            job.add(nameOf(example->maps.eye)).add(example->maps.maps[Feature::Mean]);
            job.add(example->baseline).add(example->outcome);
        }
        return job.text();
    }

    ModelCard describeModel() const {
        ModelCard card;
        card.months = m_recipe.months;
        card.slab = m_recipe.slab;
        card.width = m_recipe.width;
        card.members = describeMembers(m_recipe.members, m_examples);
        card.trainedOn = originOf(m_examples);
        card.trainingSize = sizeOf(m_examples);
        std::set<std::string> scans;
        for (const Example* example : m_examples) {
            scans.insert(example->scanFingerprint);
        }
        if (m_parent != nullptr) {
            scans.insert(m_parent->card.trainingScans.begin(), m_parent->card.trainingScans.end());
            for (const MemberCard& old : m_parent->card.members) {
                if (const auto same = std::ranges::find(card.members, old.name, &MemberCard::name);
                    same != card.members.end()) {
                    same->centre = old.centre;
                    same->scale = old.scale;
                }
            }
        }
        card.trainingScans.assign(scans.begin(), scans.end());
        return card;
    }

    void inherit(Ensemble& ensemble) const {
        if (m_parent == nullptr) {
            return;
        }
        Ensemble old(static_cast<int>(m_parent->card.members.size()), m_recipe.width);
        old.restore(m_parent->tensors, m_parent->file);
        for (int number = 0; const MemberCard& member : m_parent->card.members) {
            if (const auto same = std::ranges::find(m_recipe.members, member.name); same != m_recipe.members.end()) {
                ensemble.copyMember(static_cast<int>(same - m_recipe.members.begin()), old, number);
            }
            ++number;
        }
    }

    at::Tensor lossAt(Ensemble& ensemble, int step, const BatchTensors& batch, const Processor& processor) const {
        // Crops have other statistics than whole maps. The last steps use the stored ones, as a forecast does.
        ensemble.train(m_isPaper || step < settledStatisticsFrom * *m_recipe.steps);
        const at::Tensor& truth = batch[Truth];
        const at::Tensor activations = [&] {
            const Bfloat16Scope precision(processor);
            return processor.isGpu ? ensemble.together(batch[Inputs]) : ensemble.oneByOne(batch[Inputs]);
        }();
        const at::Tensor weights = m_isPaper ? lossWeights(truth) : lossWeights(truth) * rarityFactors(truth);
        const at::Tensor dropped = batch[Heard].log(); // 0 or minus infinity
        const at::Tensor margin = ensembleMargin(activations + dropped);
        at::Tensor loss = forecastLoss(margin, truth, weights);
        if (!m_isPaper) {
            loss = loss + growthLoss(margin, truth, batch[Baseline]);
            // The maximum passes a gradient to the winner alone, so each member also answers for itself. With its two
            // activations opposite, the surest member wins, and not one that is merely loud.
            const at::Tensor background = activations.select(2, 0);
            const at::Tensor atrophy = activations.select(2, 1);
            loss = loss + ownLossWeight * forecastLoss(atrophy - background, truth, weights) +
                   loudnessWeight * (atrophy + background).square().mean();
        }
        return loss;
    }

    Recipe m_recipe;
    Examples m_examples;
    const Parent* m_parent;
    bool m_isPaper;
    std::string m_job;
    ModelCard m_card;
};

void requireMaps(const Recipe& recipe, const Examples& examples) {
    if (examples.empty()) {
        throw InputError(Message("There is no scan with a follow-up %1 months later to train on.", recipe.months));
    }
    for (const std::string& name : recipe.members) {
        const std::optional<Feature> feature = featureNamed(name);
        const auto lacksIt = [&](const Example* example) {
            return example->baseline.empty() || example->outcome.empty() || example->maps.maps[Feature::Mean].empty() ||
                   (feature ? example->maps.maps[*feature].empty() : name != lesionMember);
        };
        if (std::ranges::any_of(examples, lacksIt)) {
            throw InputError(Message("The slab %1 has no feature \"%2\".", nameOf(recipe.slab), name));
        }
    }
}

} // namespace

std::optional<Evaluation> trainEnsemble(const Recipe& recipe, const Examples& examples, const fs::path& modelFile,
                                        const TrainingOptions& options, const Progress& progress) {
    requireMaps(recipe, examples);
    if (std::error_code absent; options.startFrom && fs::equivalent(modelFile, *options.startFrom, absent)) {
        throw InputError(modelFile, Message("would be replaced by its own fine-tuning; choose another folder."));
    }
    const auto parent = options.startFrom ? std::optional(readParent(*options.startFrom, recipe)) : std::nullopt;
    const Split split = splitByPatient(examples, recipe.heldOutShare, recipe.seed,
                                       parent ? parent->card.trainingScans : std::vector<std::string>());
    const Trainer trainer(recipe, split.training, parent ? &*parent : nullptr);
    const fs::path checkpoint = checkpointOf(modelFile);
    ModelFile model{trainer.card().json, options.keepFinished && trainer.made(modelFile)
                                             ? readModelFile(modelFile).tensors
                                             : trainer.train(checkpoint, options, progress.part(0, 0.97))};

    std::optional<Evaluation> evaluation;
    if (!split.heldOut.empty()) {
        // From the stored tensors, so that the scores are those of the file.
        evaluation = evaluate(Forecaster(model, modelFile, options.device), split.heldOut, progress.part(0.97, 1));
        model.card = cardWithScores(model.card, *evaluation);
    }
    writeModelFile(modelFile, model);
    std::error_code ignored;
    fs::remove(checkpoint, ignored);
    return evaluation;
}

void writeScoredCopy(const fs::path& modelFile, const Evaluation& evaluation, const fs::path& copy) {
    ModelFile model = readModelFile(modelFile);
    model.card = cardWithScores(parseCard(model.card, modelFile).json, evaluation);
    writeModelFile(copy, model);
}

} // namespace retinacast
