#include "benchmarks/Timing.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace retinacast::test {

std::map<std::string, double> bestSecondsOf(benchmark::State& state,
                                            const std::map<std::string, Contender>& contenders) {
    std::map<std::string, double> best;
    while (state.KeepRunning()) {
        for (const auto& [name, contender] : contenders) {
            const double seconds = contender();
            double& record = best.try_emplace(name, seconds).first->second;
            record = std::min(record, seconds);
        }
    }
    for (const auto& [name, seconds] : best) {
        reportRatio(state, name + "Ms", 1000 * seconds);
    }
    return best;
}

void reportRatio(benchmark::State& state, const std::string& name, double ratio) {
    if (std::isnan(ratio)) {
        state.SetLabel("no baselines: RETINACAST_REFERENCE is not set");
    } else {
        state.counters[name] = ratio;
    }
}

} // namespace retinacast::test
