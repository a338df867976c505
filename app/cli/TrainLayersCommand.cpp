#include "cli/LossPrinter.h"
#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "formats/Table.h"
#include "layers/LayerTraining.h"
#include "workflow/LayerFile.h"
#include "workflow/Models.h"

#include <format>

namespace retinacast {
namespace {

constexpr int layerStepsFromNothing = 20'000;
constexpr int layerStepsToFineTune = 1500;

CorrectedScan readCorrected(const TableRow& row, ReadOptions options) {
    if (row.has("series")) {
        options.series = row.integer("series");
    }
    Scan scan = ReadingOptions::scanWithWarnings(row.path("scan"), options);
    Segmentation segmentation = readSegmentation(row.path("layers"), scan);
    return {std::move(scan), std::move(segmentation)};
}

struct TrainLayers {
    std::filesystem::path out;
    std::optional<std::filesystem::path> correctedList;
    std::optional<std::filesystem::path> from;
    std::uint64_t seed = 1;
    std::optional<int> steps;
    ReadingOptions reading;
    DeviceOption device;

    void describe(Options& options) {
        options.add("--out", out, "The model file to write").required().shownAs("FILE");
        options.add("--corrected", correctedList, "A table of scans and their corrected lines to fine-tune on")
            .shownAs("CSV");
        options.add("--from", from, "The model to start from; with --corrected, the bundled one").shownAs("FILE");
        options.add("--seed", seed, "Decides the first weights and every simulated B-scan");
        options
            .add("--steps", steps,
                 std::format("{} from nothing, {} to fine-tune", layerStepsFromNothing, layerStepsToFineTune))
            .within(1, 1e7);
        reading.describe(options);
        device.describe(options);
    }

    std::vector<CorrectedScan> correctedScans() const {
        std::vector<CorrectedScan> scans;
        if (!correctedList) {
            return scans;
        }
        for (const TableRow& row : readTable(*correctedList, {"scan", "layers"})) {
            scans.push_back(readCorrected(row, reading.values()));
        }
        if (scans.empty()) {
            throw InputError(*correctedList, Message("lists no scans."));
        }
        return scans;
    }

    void run() const {
        const bool fineTuning = from || correctedList;
        const UNetRecipe recipe{.seed = seed,
                                .steps = steps.value_or(fineTuning ? layerStepsToFineTune : layerStepsFromNothing),
                                .learningRate = correctedList ? 5e-4 : 3e-3,
                                .startFrom = fineTuning ? from.value_or(Models().layerFile()) : "",
                                .device = device.device()};
        const std::vector<CorrectedScan> corrected = correctedScans();
        ProgressLine line("Training");
        trainLayers(recipe, corrected, out, line.progress(), LossPrinter(line, recipe.steps));
    }
};

} // namespace

void addTrainLayersCommand(CommandLine& commands) {
    commands.add<TrainLayers>("train-layers",
                              "Train the layer model on simulated B-scans, or fine-tune it on your own");
}

} // namespace retinacast
