#include "layers/LayerTraining.h"

#include "base/Parallel.h"
#include "layers/BoundaryModel.h"
#include "layers/BoundaryNetwork.h"
#include "layers/TrainingExamples.h"
#include "learning/UNetTraining.h"

namespace retinacast {
namespace {

struct BatchShape {
    int examples, rows, columns;
};

// Small pieces are cheap, but a network that saw only one shape would lean on where its edges are.
constexpr std::array<BatchShape, 6> shapes{
    {{8, 192, 128}, {6, 256, 144}, {6, 224, 176}, {8, 224, 112}, {6, 448, 80}, {4, 256, 256}}};

enum BatchPart : std::size_t {
    Pictures,  ///< [example, 1, row, column]
    DepthRows, ///< [example, column, boundary]
    Verdicts   ///< [example, column, verdict]
};

BatchTensors drawBatch(std::uint64_t seed, int step, const CorrectedExamples& corrected) {
    const BatchShape shape = shapes[step % shapes.size()];
    const at::Tensor pictures = at::empty({shape.examples, 1, shape.rows, shape.columns});
    const at::Tensor depthRows = at::empty({shape.examples, boundaryCount, shape.columns});
    const at::Tensor verdicts = at::empty({shape.examples, VerdictCount, shape.columns});
    parallelFor(shape.examples, [&](int index) {
        Random random(seed, 64 * static_cast<std::uint64_t>(step) + index);
        const LayerExample example = corrected.bscanCount() > 0 && index % 2 == 0
                                         ? corrected.draw(random, shape.rows, shape.columns)
                                         : simulatedExample(random.bits(), shape.rows, shape.columns);
        const auto put = [&](const Map& map, const at::Tensor& tensor) {
            std::ranges::copy(map.values(), tensor.data_ptr<float>() + index * tensor.stride(0));
        };
        put(example.picture, pictures);
        put(example.depthRows, depthRows);
        put(example.verdicts, verdicts);
    });
    return {pictures, depthRows.transpose(1, 2), verdicts.transpose(1, 2)};
}

/// Cross-entropy down each column against a narrow Gaussian on the true depth.
at::Tensor depthLoss(const at::Tensor& logProbability, const at::Tensor& depthRows) {
    constexpr double deviationRows = 0.7;
    const at::Tensor depth = depthRows.nan_to_num().unsqueeze(3);
    const at::Tensor taps = depth.floor() + at::arange(-2, 4, depth.options());
    const at::Tensor target = (-0.5 * ((taps - depth) / deviationRows).square()).softmax(3);
    const at::Tensor rows = taps.clamp(0, logProbability.size(3) - 1).to(at::kLong);
    const at::Tensor entropy = -(target * logProbability.gather(3, rows)).sum(3);
    const at::Tensor weights = sentTo(depth.device(), at::tensor({1.0F, 0.7F, 1.0F, 1.0F, 1.3F, 0.4F}));
    return (entropy * weights * depthRows.isfinite()).mean();
}

at::Tensor verdictLoss(const at::Tensor& logits, const at::Tensor& verdicts) {
    const at::Tensor weights =
        sentTo(logits.device(), at::tensor({0.5F, 0.3F, 0.3F, 0.3F, 0.5F, 0.5F, 2.5F, 4.0F, 3.0F}));
    return at::binary_cross_entropy_with_logits(logits, verdicts.nan_to_num(), weights * verdicts.isfinite());
}

} // namespace

void trainLayers(const UNetRecipe& recipe, std::span<const CorrectedScan> corrected,
                 const std::filesystem::path& modelFile, const Progress& progress, const AfterStep& afterStep) {
    const CorrectedExamples examples(corrected);
    at::manual_seed(recipe.seed);
    BoundaryNetwork network;
    const auto loss = [&](int, const BatchTensors& batch, const Processor& processor) {
        const NetworkOutput output = [&] {
            const Bfloat16Scope fast(processor);
            return network.forward(batch[Pictures]);
        }();
        return depthLoss(output.logProbability, batch[DepthRows]) + verdictLoss(output.verdictLogits, batch[Verdicts]);
    };
    const UNetLesson lesson{
        .kind = "layers",
        .parentCard = recipe.startFrom.empty() ? "" : loadBoundaryNetwork(network, recipe.startFrom),
        .ownCountName = "correctedBScans",
        .ownCount = examples.bscanCount(),
        .ownAreReal = std::ranges::any_of(corrected, [](const auto& each) { return !each.scan.acquisition.simulated; }),
        .ownFingerprint = examples.fingerprint(),
        .batch = [&](int step) { return drawBatch(recipe.seed, step, examples); },
        .loss = loss};
    trainUNet(network, recipe, lesson, modelFile, progress, afterStep);
}

} // namespace retinacast
