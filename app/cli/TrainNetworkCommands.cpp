#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "cohort/GradedPictures.h"
#include "faf/FafTraining.h"
#include "formats/Table.h"
#include "layers/LayerTraining.h"
#include "workflow/LayerFile.h"
#include "workflow/Models.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

/// Prints a training run's mean loss every few hundred steps.
class LossPrinter {
public:
    LossPrinter(ProgressLine& line, int steps) : m_line(line), m_steps(steps) {}

    void operator()(int step, double loss) {
        constexpr int stepsPerReport = 500;
        m_sum += loss;
        ++m_count;
        if ((step + 1) % stepsPerReport == 0 || step + 1 == m_steps) {
            m_line.wipe();
            std::cout << std::format("step {} of {}: mean loss {:.4f}\n", step + 1, m_steps, m_sum / m_count)
                      << std::flush;
            m_sum = m_count = 0;
        }
    }

private:
    ProgressLine& m_line;
    int m_steps;
    double m_sum = 0;
    int m_count = 0;
};

/// The options of a run that trains the layer or the FAF network.
struct NetworkRun {
    static constexpr int stepsToFineTune = 1500;

    int stepsFromNothing = 0;
    double rateFromModel = 0; ///< the learning rate for going on with simulated eyes alone

    std::filesystem::path out = {};
    std::optional<std::filesystem::path> from = {};
    std::uint64_t seed = 1;
    std::optional<int> steps = {};
    DeviceOption device = {};

    /// `ownOption` is the one that names the user's own examples.
    void describe(Options& options, const std::string& ownOption) {
        options.add("--out", out, "The model file to write").required().shownAs("FILE");
        options.add("--from", from, std::format("The model to start from; with {}, the bundled one", ownOption))
            .shownAs("FILE");
        options.add("--seed", seed, "Decides the first weights and every simulated picture");
        options
            .add("--steps", steps, std::format("{} from nothing, {} to fine-tune", stepsFromNothing, stepsToFineTune))
            .within(1, 1e7);
        device.describe(options);
    }

    UNetRecipe recipe(bool hasOwnExamples, const std::filesystem::path& bundled) const {
        const bool fineTuning = from || hasOwnExamples;
        const double simulatedRate = from ? rateFromModel : 3e-3;
        return {.seed = seed,
                .steps = steps.value_or(fineTuning ? stepsToFineTune : stepsFromNothing),
                .learningRate = hasOwnExamples ? 5e-4 : simulatedRate,
                .startFrom = fineTuning ? from.value_or(bundled) : "",
                .device = device.device()};
    }
};

CorrectedScan readCorrected(const TableRow& row, ReadOptions options) {
    if (row.has("series")) {
        options.series = row.integer("series");
    }
    Scan scan = ReadingOptions::scanWithWarnings(row.path("scan"), options);
    Segmentation segmentation = readSegmentation(row.path("layers"), scan);
    return {std::move(scan), std::move(segmentation)};
}

struct TrainLayers {
    NetworkRun network{.stepsFromNothing = 20'000, .rateFromModel = 3e-3};
    std::optional<std::filesystem::path> correctedList;
    ReadingOptions reading;

    void describe(Options& options) {
        network.describe(options, "--corrected");
        options.add("--corrected", correctedList, "A table of scans and their corrected lines to fine-tune on")
            .shownAs("CSV");
        reading.describe(options);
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
        const UNetRecipe recipe = network.recipe(correctedList.has_value(), Models().layerFile());
        const std::vector<CorrectedScan> corrected = correctedScans();
        ProgressLine line("Training");
        trainLayers(recipe, corrected, network.out, line.progress(), LossPrinter(line, recipe.steps));
    }
};

struct TrainFaf {
    NetworkRun network{.stepsFromNothing = 9000, .rateFromModel = 1.5e-3};
    std::optional<std::filesystem::path> archive;

    void describe(Options& options) {
        network.describe(options, "--archive");
        options.add("--archive", archive, "An archive whose approved lesions to fine-tune on").shownAs("DIR");
    }

    std::vector<GradedFaf> gradedPictures() const {
        if (!archive) {
            return {};
        }
        ProgressLine line("Reading");
        std::vector<GradedFaf> pictures = approvedPicturesIn(Archive::open(*archive), line.progress());
        line.wipe();
        std::cout << std::format("Pictures with an approved lesion: {}\n", pictures.size());
        return pictures;
    }

    void run() const {
        const UNetRecipe recipe = network.recipe(archive.has_value(), Models().fafFile());
        const std::vector<GradedFaf> graded = gradedPictures();
        ProgressLine line("Training");
        trainFaf(recipe, graded, network.out, line.progress(), LossPrinter(line, recipe.steps));
    }
};

} // namespace

void addTrainNetworkCommands(CommandLine& commands) {
    commands.add<TrainLayers>("train-layers",
                              "Train the layer model on simulated B-scans, or fine-tune it on your own");
    commands.add<TrainFaf>("train-faf",
                           "Train the FAF model on simulated pictures, or fine-tune it on approved lesions");
}

} // namespace retinacast
