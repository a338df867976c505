#include "cli/LossPrinter.h"
#include "cli/SharedOptions.h"
#include "cohort/GradedPictures.h"
#include "faf/FafTraining.h"
#include "workflow/Models.h"

namespace retinacast {
namespace {

constexpr int stepsFromNothing = 9000;
constexpr int stepsToFineTune = 1500;

struct TrainFaf {
    std::filesystem::path out;
    std::optional<std::filesystem::path> archive;
    std::optional<std::filesystem::path> from;
    std::uint64_t seed = 1;
    std::optional<int> steps;
    DeviceOption device;

    void describe(Options& options) {
        options.add("--out", out, "The model file to write").required().shownAs("FILE");
        options.add("--archive", archive, "An archive whose approved lesions to fine-tune on").shownAs("DIR");
        options.add("--from", from, "The model to start from; with --archive, the bundled one").shownAs("FILE");
        options.add("--seed", seed, "Decides the first weights and every simulated picture");
        options
            .add("--steps", steps, std::format("{} from nothing, {} to fine-tune", stepsFromNothing, stepsToFineTune))
            .within(1, 1e7);
        device.describe(options);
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
        const bool fineTuning = from || archive;
        const UNetRecipe recipe{.seed = seed,
                                .steps = steps.value_or(fineTuning ? stepsToFineTune : stepsFromNothing),
                                .learningRate = archive ? 5e-4
                                                : from  ? 1.5e-3
                                                        : 3e-3,
                                .startFrom = fineTuning ? from.value_or(Models().fafFile()) : "",
                                .device = device.device()};
        const std::vector<GradedFaf> graded = gradedPictures();
        ProgressLine line("Training");
        trainFaf(recipe, graded, out, line.progress(), LossPrinter(line, recipe.steps));
    }
};

} // namespace

void addTrainFafCommand(CommandLine& commands) {
    commands.add<TrainFaf>("train-faf",
                           "Train the FAF model on simulated pictures, or fine-tune it on approved lesions");
}

} // namespace retinacast
