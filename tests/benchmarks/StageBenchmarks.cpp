// The stages of an analysis, each beside its baseline.
#include "base/WholeFile.h"
#include "benchmarks/Baselines.h"
#include "benchmarks/MadeVisits.h"
#include "corrections/Corrections.h"
#include "forecast/Training.h"
#include "image/Pixelwise.h"
#include "registration/Registration.h"
#include "registration/Target.h"
#include "support/Folders.h"
#include "workflow/Models.h"
#include "workflow/StoredVisit.h"

#include <benchmark/benchmark.h>

#include <ranges>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;

const SimulatedEye& exampleEye() {
    static const SimulatedEye eye = drawStargardtEye(examplePatientSeed, Eye::Right);
    return eye;
}

const SimulatedVisit& usualVisit() {
    static const SimulatedVisit visit = visitOf(exampleEye(), 0, usualRaster);
    return visit;
}

QString textOf(const fs::path& path) {
    return QString::fromStdU16String(path.u16string());
}

QString writeRaw(const fs::path& file, const auto& grids) {
    streamWhole(file, [&](std::ostream& stream) {
        for (const auto& grid : grids) {
            stream.write(reinterpret_cast<const char*>(grid.values().data()), std::ssize(std::as_bytes(grid.values())));
        }
    });
    return textOf(file);
}

void featureMapsAgainstNumPy(benchmark::State& state) {
    const auto& [scan, lines] = usualVisit();
    const ScratchFolder folder;
    const Contender numPy = baseline(
        {"feature_maps", writeRaw(folder / "volume", scan.bscans | std::views::transform(&BScan::grey)),
         writeRaw(folder / "layers", lines.layers), usualRaster.bscans, usualRaster.ascans, usualRaster.axialUm});
    const auto ours = [&] { return secondsOf([&] { featureMaps(scan, lines); }); };
    const auto seconds = bestSecondsOf(state, {{"ours", ours}, {"numPy", numPy}});
    reportRatio(state, "timesAsFast", seconds.at("numPy") / seconds.at("ours"));
}

Example usualExample() {
    const auto& [scan, lines] = usualVisit();
    const auto lesionAfter = [](int months) {
        return asMap(trueAtrophy(exampleEye(), months, usualRaster, framePixels, framePixels));
    };
    return {.maps = framedMaps(scan, featureMaps(scan, lines)[Slab::ElmIrpe]),
            .baseline = lesionAfter(0),
            .outcome = lesionAfter(12)};
}

/// Trains the published ensemble on one batch of eyes, and returns the seconds of the last step. The first step would
/// include the setting up.
double trainPublished(const fs::path& modelFile, int eyes) {
    const Example example = usualExample();
    const Recipe recipe{
        .preset = Preset::Paper, .members = membersOf(Slab::ElmIrpe), .width = 64, .steps = 2, .heldOutShare = 0};
    std::vector<std::chrono::steady_clock::time_point> ends;
    const auto noteEnd = [&](int, int, double) { ends.push_back(std::chrono::steady_clock::now()); };
    trainEnsemble(recipe, Examples(eyes, &example), modelFile, {.device = Device::Cpu, .afterStep = noteEnd});
    return std::chrono::duration<double>(ends.at(1) - ends.at(0)).count();
}

void ensembleAgainstPyTorch(benchmark::State& state) {
    const ScratchFolder folder;
    trainPublished(folder / "model", 1);
    const Forecaster forecaster(folder / "model", Device::Cpu);
    const FramedMaps maps = usualExample().maps;
    const auto ours = [&] { return secondsOf([&] { forecaster.activate(maps); }); };
    const auto seconds = bestSecondsOf(
        state, {{"ours", ours}, {"pass", baseline({"eager_pass"})}, {"frozen", baseline({"frozen_pass"})}});
    reportRatio(state, "timesAsFast", seconds.at("pass") / seconds.at("ours"));
    reportRatio(state, "timesAsFastAsFrozen", seconds.at("frozen") / seconds.at("ours"));
}

void trainingStepAgainstPyTorch(benchmark::State& state) {
    const ScratchFolder folder;
    const auto ours = [&] { return trainPublished(folder / "model", batchSize); };
    const auto seconds = bestSecondsOf(state, {{"ours", ours}, {"pyTorch", baseline({"training_step"})}});
    reportRatio(state, "timesAsFast", seconds.at("pyTorch") / seconds.at("ours"));
}

void layers(benchmark::State& state) {
    const Segmenter segmenter = Models(Device::Cpu).segmenter();
    const Scan& scan = usualVisit().scan;
    reportInPasses(state, [&] { return secondsOf([&] { segmenter.segment(scan); }); });
}

void registration(benchmark::State& state) {
    const auto& [scan, lines] = usualVisit();
    const FundusCamera camera{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    const Fundus faf = photographFaf(exampleEye(), 0, camera).fundus;
    const auto registerOnce = [&] {
        const Target target = state.range(2) != 0 ? *localizerTarget(scan) : meanMapTarget(scan, lines);
        if (!registerPictures(target.picture, pictureOf(faf)).ok()) {
            throw std::runtime_error("the registration failed");
        }
    };
    reportInPasses(state, [&] { return secondsOf(registerOnce); });
}

/// From the picture's greys to its measured lesion. The arguments are its width in pixels and in degrees.
void grading(benchmark::State& state) {
    const FundusCamera camera{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    const Fundus faf = photographFaf(exampleEye(), 0, camera).fundus;
    const Models models(Device::Cpu);
    const auto gradeOnce = [&] {
        if (!Analysis::ofFafAlone(faf).fafAnalysis()->read(models).proposedAgain().measurements()) {
            throw std::runtime_error("the picture was refused");
        }
    };
    reportInPasses(state, [&] { return secondsOf(gradeOnce); });
}

/// The benchmark's argument is the width of a 30° picture in pixels, or 0 for none.
std::optional<Fundus> fafOf(const benchmark::State& state) {
    const auto pixels = static_cast<int>(state.range(0));
    return pixels == 0 ? std::nullopt : std::optional(photographFaf(exampleEye(), 0, {pixels}).fundus);
}

Analysis usualAnalysis(const std::optional<Fundus>& faf) {
    const Analysis analysis(usualVisit().scan);
    return faf ? analysis.withFaf(*faf) : analysis;
}

void requireNewForecasts(const Analysis& analysis, const Analysis& earlier) {
    if (!analysis.forecasts() || analysis.forecasts().get() == earlier.forecasts().get() ||
        analysis.forecasts()->front().withheld) {
        throw std::runtime_error("no forecast was made");
    }
}

void correctedLineToForecast(benchmark::State& state) {
    const Models models(Device::Cpu);
    const Analysis before = usualAnalysis(fafOf(state)).completed(models);
    const auto correct = [&] {
        Segmentation lines = dragLine(*before.segmentation(), before.scan(), Boundary::Irpe, 24, 100, -3, 300);
        requireNewForecasts(before.withSegmentation(std::move(lines)).completed(models), before);
    };
    reportInPasses(state, [&] { return secondsOf(correct); });
}

void reopeningAVisit(benchmark::State& state) {
    const ScratchFolder folder;
    const Models models(Device::Cpu);
    const Analysis bare = usualAnalysis(fafOf(state));
    const Archive archive = Archive::openOrCreate(folder / "archive");
    const VisitKey visit = archive.add(bare.scan()).visit;
    if (bare.faf()) {
        archive.add(*bare.faf(), {.visit = visit});
    }
    StoredVisit(archive, visit, models).complete(models);
    const auto reopen = [&] {
        requireNewForecasts(StoredVisit(Archive::open(archive.folder()), visit, models).analysis(), bare);
    };
    reportInPasses(state, [&] { return secondsOf(reopen); });
}

BENCHMARK(featureMapsAgainstNumPy)->Iterations(3);
BENCHMARK(ensembleAgainstPyTorch)->Iterations(7);
BENCHMARK(trainingStepAgainstPyTorch)->Iterations(2);
BENCHMARK(layers)->Iterations(3);
BENCHMARK(registration)
    ->ArgNames({"pixels", "degrees", "localizer"})
    ->Args({768, 30, 1})
    ->Args({768, 30, 0})
    ->Args({1536, 55, 1})
    ->Iterations(3);
BENCHMARK(grading)->ArgNames({"pixels", "degrees"})->Args({768, 30})->Args({1536, 30})->Args({1536, 55})->Iterations(5);
BENCHMARK(correctedLineToForecast)->ArgName("faf")->DenseRange(0, 1536, 768)->Iterations(3);
BENCHMARK(reopeningAVisit)->ArgName("faf")->DenseRange(0, 1536, 768)->Iterations(3);

} // namespace
} // namespace retinacast::test
