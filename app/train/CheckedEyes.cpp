#include "DeviceCheck.h"

#include "base/Parallel.h"
#include "image/Pixelwise.h"
#include "simulation/SimulatedFundus.h"

#include <random>

namespace retinacast {

CheckedEyes::CheckedEyes(bool isRehearsal)
    : isRehearsal(isRehearsal),
      folder(std::filesystem::temp_directory_path() / std::format("retinacast-check-{}", std::random_device()())),
      m_paperExamples(batchSize), m_defaultExamples(batchSize) {
    const SimulatedEye example = drawStargardtEye(examplePatientSeed, Eye::Left);
    volume = scanEye(example, 0, {.bscans = isRehearsal ? 25 : 49}).scan;
    faf = photographFaf(example, 0).fundus;
    parallelFor(batchSize, [&](int patient) {
        const RasterProtocol protocol{.bscans = 25, .ascans = 256};
        const SimulatedEye eye = drawStargardtEye(patientSeedOf(1, patient), Eye::Left);
        const SimulatedVisit visit = scanEye(eye, 0, protocol);
        const FeatureMaps maps = featureMaps(visit.scan, visit.truth);
        const auto atrophyAt = [&](int months) {
            return asMap(trueAtrophy(eye, months, protocol, framePixels, framePixels));
        };
        const auto exampleFor = [&](Preset preset) {
            const std::string name = std::to_string(patient);
            return Example{name,         name,         true, framedMaps(visit.scan, maps[usualSlabOf(preset)]),
                           atrophyAt(0), atrophyAt(12)};
        };
        m_paperExamples[patient] = exampleFor(Preset::Paper);
        m_defaultExamples[patient] = exampleFor(Preset::Default);
    });
    std::filesystem::create_directory(folder);
}

CheckedEyes::~CheckedEyes() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

Recipe CheckedEyes::recipeOf(Preset preset, int steps) const {
    const Slab slab = usualSlabOf(preset);
    Recipe recipe{preset, 12, slab, membersOf(slab), usualWidthOf(preset), steps, 0, 1};
    if (isRehearsal) {
        recipe.members.resize(2);
        recipe.width /= 4;
    }
    return recipe;
}

Examples CheckedEyes::examplesFor(Preset preset, int count) const {
    const std::vector<Example>& few = preset == Preset::Paper ? m_paperExamples : m_defaultExamples;
    Examples examples(count);
    std::ranges::generate(examples, [&, index = std::size_t{0}]() mutable { return &few[index++ % few.size()]; });
    return examples;
}

} // namespace retinacast
