#pragma once

#include "DeviceCheck.h"

#include "faf/FafTraining.h"
#include "forecast/Training.h"
#include "layers/LayerTraining.h"

namespace retinacast {

/// One of the four ways in which the product trains.
struct Lesson {
    std::string name;
    bool isEnsemble = false;
    std::function<void(int steps, const std::filesystem::path& modelFile, const Progress&, const AfterStep&)> train;
};

inline constexpr int eyesPerEpoch = 200;

/// They train on Device::Cuda, whatever stands in for it.
inline std::vector<Lesson> lessonsOn(const CheckedEyes& eyes) {
    const auto uNet = [](auto train) {
        return [=](int steps, const auto& file, const Progress& progress, const AfterStep& afterStep) {
            train({.steps = steps, .learningRate = 1e-3, .startFrom = {}, .device = Device::Cuda}, {}, file, progress,
                  afterStep);
        };
    };
    const auto ensemble = [&](Preset preset) {
        return [&eyes, preset](int steps, const auto& file, const Progress& progress, const AfterStep& afterStep) {
            TrainingOptions options;
            options.device = Device::Cuda;
            options.afterStep = [&](int step, int, double loss) { afterStep(step, loss); };
            trainEnsemble(eyes.recipeOf(preset, steps), eyes.examplesFor(preset, eyesPerEpoch), file, options,
                          progress);
        };
    };
    return {{"layers", false, uNet(trainLayers)},
            {"FAF", false, uNet(trainFaf)},
            {"default", true, ensemble(Preset::Default)},
            {"paper", true, ensemble(Preset::Paper)}};
}

} // namespace retinacast
