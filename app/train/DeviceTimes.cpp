#include "Lessons.h"

#include "faf/FafModel.h"
#include "forecast/Forecaster.h"
#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "layers/Segmenter.h"
#include "learning/TrainingLoop.h"

namespace retinacast {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// tools/gpu-check reads these lines.
void print(std::string_view what, double seconds) {
    std::cout << std::format("  {:<64}{:>9.1f} ms\n", what, 1000 * seconds);
}

/// The median, without the first run, which sets up.
void timeOnBoth(const CheckedEyes& eyes, std::string_view what, const auto& load, const auto& run) {
    for (const Device device : {Device::Cuda, Device::Cpu}) {
        const auto model = load(device);
        run(model);
        std::vector<double> seconds(eyes.isRehearsal ? 1 : 9);
        for (double& each : seconds) {
            const Clock::time_point start = Clock::now();
            run(model);
            each = secondsSince(start);
        }
        print(std::format("{}{}", what, device == Device::Cpu ? ", on the CPU" : ""), quantileOf(seconds, 0.5));
    }
}

/// From one wait for the GPU to the next, with the making of batches; the median, without the first.
double secondsPerStep(const Lesson& lesson, const CheckedEyes& eyes) {
    const int rounds = eyes.isRehearsal ? 1 : 8;
    std::vector<double> seconds;
    Clock::time_point start = Clock::now();
    lesson.train(rounds * gpuStepsPerWait, eyes.folder / (lesson.name + "-timed"), {}, [&](int step, double) {
        if ((step + 1) % gpuStepsPerWait == 0) {
            seconds.push_back(secondsSince(std::exchange(start, Clock::now())) / gpuStepsPerWait);
        }
    });
    return quantileOf({seconds.begin() + (rounds > 1 ? 1 : 0), seconds.end()}, 0.5);
}

} // namespace

void printTimes(const CheckedEyes& eyes, const Processor& gpu) {
    std::cout << (eyes.isRehearsal ? "Times of the rehearsal's small sizes, which say nothing of a GPU\n" : "Times\n");
    const StandInGpu standIn(gpu);
    for (const Lesson& lesson : lessonsOn(eyes)) {
        const double seconds = secondsPerStep(lesson, eyes);
        if (lesson.isEnsemble) {
            print(std::format("an epoch of {} ({} eyes)", lesson.name, eyesPerEpoch),
                  seconds * eyesPerEpoch / batchSize);
        } else {
            print(std::format("a training step of the {} model", lesson.name), seconds);
        }
    }
    for (const auto& [preset, name] : {std::pair(Preset::Paper, "paper"), {Preset::Default, "default"}}) {
        const FramedMaps& maps = eyes.examplesFor(preset, 1).front()->maps;
        timeOnBoth(
            eyes, std::format("a forecast of {}", name),
            [&](Device device) { return Forecaster(eyes.folder / std::format("{}-timed", name), device); },
            [&](const Forecaster& model) { model.activate(maps); });
    }
    timeOnBoth(
        eyes, std::format("the layers of {} B-scans", eyes.volume.bscanCount()),
        [&](Device device) { return Segmenter(eyes.models / "layers.safetensors", device); },
        [&](const Segmenter& model) { model.segment(eyes.volume); });
    timeOnBoth(
        eyes, "a look at a FAF", [&](Device device) { return FafModel(eyes.models / "faf.safetensors", device); },
        [&](const FafModel& model) { model.look(asMap(eyes.faf.grey), *eyes.faf.pixelSize); });
}

} // namespace retinacast
