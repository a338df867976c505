#include "tasks/Train.h"

#include "base/WholeFile.h"

namespace retinacast {

void trainEnsembles(const ExampleSource& examplesFor, std::span<const Recipe> recipes,
                    const std::filesystem::path& folder, const TrainingOptions& options,
                    const TrainingListener& listener, const Progress& progress) {
    makeFolder(folder);
    const double each = 1 / static_cast<double>(recipes.size());
    for (double from = 0; const Recipe& recipe : recipes) {
        const std::vector<Example> examples = examplesFor(recipe.months, recipe.slab, progress.part(from, from));
        const std::filesystem::path file = folder / modelFileName(recipe);
        listener.began(recipe);
        listener.finished(file,
                          trainEnsemble(recipe, allOf(examples), file, options, progress.part(from, from + each)));
        from += each;
    }
}

} // namespace retinacast
