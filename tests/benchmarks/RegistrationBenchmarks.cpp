#include "forecast/Ensemble.h"
#include "registration/Registration.h"
#include "registration/Target.h"
#include "simulation/SimulatedFundus.h"

#include <ATen/ops/randn.h>
#include <benchmark/benchmark.h>

namespace retinacast::test {
namespace {

double secondsOf(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// One registration, from the loaded pictures on, in passes of the published ensemble: nine members of width 64.
void registrationAgainstTheEnsemble(benchmark::State& state) {
    const SimulatedEye eye = drawStargardtEye(1, Eye::Right);
    const Fundus faf =
        photographFaf(eye, 0, {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))}).fundus;
    SimulatedVisit visit = scanEye(eye, 0);
    addLocalizer(visit.scan, eye, 0);
    const auto registerOnce = [&] {
        const Target target =
            state.range(2) != 0 ? *localizerTarget(visit.scan) : meanMapTarget(visit.scan, visit.truth);
        if (!registerPictures(target.picture, pictureOf(faf)).ok()) {
            state.SkipWithError("the registration failed");
        }
    };

    const at::NoGradGuard noGradients;
    Ensemble ensemble(9, 64);
    ensemble.eval();
    const at::Tensor maps = at::randn({1, 9, 128, 128});
    constexpr std::array members{0, 1, 2, 3, 4, 5, 6, 7, 8};
    double registering = std::numeric_limits<double>::infinity();
    double pass = registering;
    while (state.KeepRunning()) {
        registering = std::min(registering, secondsOf(registerOnce));
        pass = std::min(pass, secondsOf([&] { ensemble.oneByOne(maps, members); }));
    }
    state.counters = {{"registrationMs", 1000 * registering}, {"passMs", 1000 * pass}, {"passes", registering / pass}};
}

BENCHMARK(registrationAgainstTheEnsemble)
    ->ArgNames({"pixels", "degrees", "localizer"})
    ->Args({768, 30, 1})
    ->Args({768, 30, 0})
    ->Args({1536, 55, 1})
    ->Iterations(3);

} // namespace
} // namespace retinacast::test
