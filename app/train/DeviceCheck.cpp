#include "DeviceCheck.h"

#include "eye/MaskEdges.h"
#include "eye/Pixelwise.h"
#include "forecast/Training.h"
#include "simulation/SimulatedVisit.h"

#include <format>
#include <iostream>
#include <random>

namespace retinacast {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int publishedStepsPerEpoch = 25; // 198 eyes in batches of 8

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// With the true lines, which spares the check a layer model.
std::vector<Example> simulatedExamples() {
    const RasterProtocol protocol{.bscans = 25, .ascans = 256};
    std::vector<Example> examples;
    for (int patient = 0; patient < batchSize; ++patient) {
        const SimulatedEye eye = drawStargardtEye(patientSeedOf(1, patient), Eye::Left);
        const SimulatedVisit visit = scanEye(eye, 0, protocol);
        const auto atrophyAt = [&](int months) {
            return asMap(trueAtrophy(eye, months, protocol, framePixels, framePixels));
        };
        const FramedMaps maps = framedMaps(visit.scan, featureMaps(visit.scan, visit.truth)[Slab::ElmIrpe]);
        examples.push_back({std::to_string(patient), std::to_string(patient), true, maps, atrophyAt(0), atrophyAt(12)});
    }
    return examples;
}

void trainAndTime(const Recipe& recipe, const Examples& examples, const std::filesystem::path& file, Device device) {
    std::vector<double> seconds;
    Clock::time_point last = Clock::now();
    TrainingOptions options;
    options.device = device;
    options.afterStep = [&](int, int, double) { seconds.push_back(secondsSince(std::exchange(last, Clock::now()))); };
    options.notify = [](const Message& message) { throw InputError(message); }; // CPU times must not pass for the GPU's
    trainEnsemble(recipe, examples, file, options);
    const double step = quantileOf(seconds, 0.5);
    std::cout << std::format("Training on the {}: {:.3f} s a step, {:.1f} s an epoch of 198 eyes\n", nameOf(device),
                             step, step * publishedStepsPerEpoch);
}

std::vector<Mask> forecastAndTime(const Examples& examples, const std::filesystem::path& file, Device device) {
    const Forecaster model(file, device);
    std::vector<Mask> masks;
    std::vector<double> seconds;
    for (const Example* example : examples) {
        const Clock::time_point start = Clock::now();
        Forecast forecast = model.activate(example->maps);
        seconds.push_back(secondsSince(start));
        if (forecast.notice) {
            throw InputError(*forecast.notice);
        }
        drawOutlines({&forecast, 1});
        masks.push_back(forecast.mask);
    }
    std::cout << std::format("Forecast on the {}: {:.1f} ms an eye\n", nameOf(device), 1000 * quantileOf(seconds, 0.5));
    return masks;
}

/// NaN when both are empty, which proves nothing.
double pooledDice(const std::vector<Mask>& first, const std::vector<Mask>& second) {
    double both = 0;
    double sizes = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        both += countSet(where(first[index], second[index], std::logical_and()));
        sizes += countSet(first[index]) + countSet(second[index]);
    }
    return 2 * both / sizes;
}

} // namespace

bool checkDevice(Device device, int width, int steps) {
    std::cout << std::format("Checking the {} at width {} on simulated eyes\n", nameOf(device), width);
    const std::vector<Example> kept = simulatedExamples();
    const Examples examples = allOf(kept);
    const auto file =
        std::filesystem::temp_directory_path() / std::format("retinacast-check-{}", std::random_device()());
    trainAndTime({Preset::Paper, 12, Slab::ElmIrpe, membersOf(Slab::ElmIrpe), width, steps, 0, 1}, examples, file,
                 device);
    const std::vector<Mask> onDevice = forecastAndTime(examples, file, device);
    const double dice = pooledDice(onDevice, forecastAndTime(examples, file, Device::Cpu));
    std::filesystem::remove(file);
    std::cout << std::format("Dice between the two: {:.4f}\n", dice);
    return dice >= 0.995;
}

} // namespace retinacast
