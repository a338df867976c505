#include "faf/FafTraining.h"

#include "base/Parallel.h"
#include "faf/FafNetwork.h"
#include "learning/UNetTraining.h"
#include "simulation/Random.h"
#include "simulation/TrainingFaf.h"

#include <ATen/ATen.h>

namespace retinacast {
namespace {

struct BatchShape {
    int examples, rows, columns;
    int twins = 0; ///< so many of the last examples are the first ones again, as another device would show them
    double flawedShare = 0;
};

// Small pieces are cheap, but only whole pictures show where the disc and the fovea are.
constexpr std::array<BatchShape, 6> shapes{
    {{6, 256, 256, 2}, {5, 300, 300, 1}, {6, 224, 288, 2}, {4, 320, 344, 1}, {6, 256, 256, 1}, {4, 376, 336, 1}}};

// A verdict on a whole picture is learnt only from many pictures at a time, and those can be small.
constexpr BatchShape judgedShape{.examples = 20, .rows = 176, .columns = 176, .flawedShare = 0.5};
constexpr int stepsPerJudgement = 2;

struct Batch {
    at::Tensor inputs; ///< [example, row, column, channel]
    at::Tensor truths; ///< [example, row / 2, column / 2, output]; NaN where nothing is to be learnt
    at::Tensor flaws;  ///< [example, flaw]; the same
};

void writeTruths(const LabelledFaf& faf, float* next) {
    for (int row = 0; row < faf.grey.rows(); row += 2) {
        for (int column = 0; column < faf.grey.columns(); column += 2) {
            const auto valuesOf = [&](const Map& map) {
                return map.empty() ? std::array{missing, missing, missing, missing}
                                   : std::array{map(row, column), map(row, column + 1), map(row + 1, column),
                                                map(row + 1, column + 1)};
            };
            const auto meanOf = [&](const Map& map) {
                return std::ranges::fold_left(valuesOf(map), 0.0F, std::plus()) / 4;
            };
            if (std::isnan(meanOf(faf.grey))) {
                next = std::fill_n(next, FafOutputCount, missing);
                continue;
            }
            next = std::ranges::copy(valuesOf(faf.ddaf), next).out;
            for (const Map* map : {&faf.qdaf, &faf.flecks, &faf.disc, &faf.fovea, &faf.unseen}) {
                *next++ = meanOf(*map);
            }
        }
    }
}

Batch drawBatch(BatchShape shape, std::uint64_t seed, std::span<const GradedFaf> graded) {
    Batch batch{at::empty({shape.examples, shape.rows, shape.columns, fafInputChannels}),
                at::empty({shape.examples, shape.rows / 2, shape.columns / 2, FafOutputCount}),
                at::empty({shape.examples, FafFlawCount})};
    const auto put = [&](const LabelledFaf& faf, int index) {
        const auto inputValues = static_cast<std::size_t>(batch.inputs.stride(0));
        writeFafInput(faf.grey, {batch.inputs.data_ptr<float>() + index * inputValues, inputValues});
        writeTruths(faf, batch.truths.data_ptr<float>() + index * batch.truths.stride(0));
        std::ranges::copy(std::array{faf.dark, faf.blurred, faf.foreign},
                          batch.flaws.data_ptr<float>() + index * FafFlawCount);
    };
    const int originals = shape.examples - shape.twins;
    parallelFor(originals, [&](int index) {
        Random random(seed, index);
        LabelledFaf faf =
            !graded.empty() && index % 2 == 0
                ? graded[random.bits() % graded.size()].drawPiece(shape.rows, shape.columns, random)
                : drawTrainingFaf(random.bits(), shape.rows, shape.columns, fafPixelUm, shape.flawedShare);
        put(faf, index);
        if (index < shape.twins) {
            faf.grey = retouched(faf.grey, fafPixelUm, random);
            put(faf, originals + index);
        }
    });
    return batch;
}

/// The last two are there only in a step with a judgement.
enum StepPart : std::size_t { OutlinedInputs, OutlinedTruths, JudgedInputs, JudgedFlaws };

BatchTensors drawStep(std::uint64_t seed, int step, std::span<const GradedFaf> graded) {
    Random random(seed, step);
    const Batch outlined = drawBatch(shapes[step % shapes.size()], random.bits(), graded);
    if (step % stepsPerJudgement != 0) {
        return {outlined.inputs, outlined.truths};
    }
    const Batch judged = drawBatch(judgedShape, random.bits(), graded);
    return {outlined.inputs, outlined.truths, judged.inputs, judged.flaws};
}

/// One less each picture's soft Dice, without which a small lesion would weigh next to nothing.
at::Tensor diceLoss(const at::Tensor& found, const at::Tensor& wanted) {
    constexpr double smallPixels = 200;
    return ((found - wanted).square().sum({1, 2, 3}) /
            ((found.square() + wanted.square()).sum({1, 2, 3}) + smallPixels))
        .mean();
}

/// How far a picture's area of DDAF differs from its twin's. An edge that moves by a third of a pixel costs the other
/// terms little, but between two visits it passes for months of growth.
at::Tensor twinLoss(const at::Tensor& found, int twins) {
    constexpr double smallPixels = 1500;
    constexpr double largestShare = 0.08; // more is a region that was missed, which the other terms see to
    const at::Tensor areas = found.sum({1, 2, 3});
    const at::Tensor first = areas.narrow(0, 0, twins);
    const at::Tensor second = areas.narrow(0, -twins, twins);
    return ((first - second).abs() / (first + second + smallPixels).detach()).clamp_max(largestShare).mean();
}

at::Tensor flawLoss(const at::Tensor& logits, const at::Tensor& flaws) {
    return at::binary_cross_entropy_with_logits(logits, flaws.nan_to_num(), flaws.isfinite().to(at::kFloat));
}

at::Tensor mapLoss(const at::Tensor& logits, const at::Tensor& truths, int twins) {
    const at::Tensor weights =
        sentTo(logits.device(), at::tensor({4.0F, 4.0F, 4.0F, 4.0F, 9.0F, 3.0F, 5.0F, 12.0F, 4.0F}));
    const at::Tensor known = truths.isnan().logical_not_().to(at::kFloat);
    const at::Tensor wanted = truths.nan_to_num();
    const at::Tensor entropy = (at::softplus(logits) - logits * wanted) * known;
    const at::Tensor ddaf = (logits.sigmoid() * known).narrow(3, DdafOutput, 4);
    return entropy.flatten(0, 2).mean(0).dot(weights) + 0.7 * diceLoss(ddaf, wanted.narrow(3, DdafOutput, 4)) +
           3 * twinLoss(ddaf, twins);
}

} // namespace

void trainFaf(const UNetRecipe& recipe, std::span<const GradedFaf> graded, const std::filesystem::path& modelFile,
              const Progress& progress, const AfterStep& afterStep) {
    at::manual_seed(recipe.seed);
    FafNetwork network;
    UNetLesson lesson;
    lesson.kind = "faf";
    lesson.parentCard = recipe.startFrom.empty() ? "" : network.read(recipe.startFrom);
    lesson.ownCountName = "gradedPictures";
    for (const GradedFaf& faf : graded) {
        ++lesson.ownCount;
        lesson.ownAreReal = lesson.ownAreReal || !faf.isSimulated();
        lesson.ownFingerprint = scrambled(lesson.ownFingerprint + faf.fingerprint());
    }
    lesson.batch = [&](int step) { return drawStep(recipe.seed, step, graded); };
    lesson.loss = [&](int step, const BatchTensors& batch, const Processor& processor) {
        const auto inBfloat16 = [&](auto part, StepPart inputs) {
            const Bfloat16Scope fast(processor);
            return std::invoke(part, network, batch[inputs]).to(at::kFloat);
        };
        at::Tensor loss = mapLoss(inBfloat16(&FafNetwork::mapsOf, OutlinedInputs), batch[OutlinedTruths],
                                  shapes[step % shapes.size()].twins);
        if (batch.size() > JudgedInputs) {
            loss = loss + flawLoss(inBfloat16(&FafNetwork::flawsOf, JudgedInputs), batch[JudgedFlaws]);
        }
        return loss;
    };
    trainUNet(network, recipe, lesson, modelFile, progress, afterStep);
}

} // namespace retinacast
