#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>

namespace benchmark {
class State;
}

namespace retinacast::test {

double secondsOf(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Runs once and returns the seconds that count, or NaN if it cannot run here.
using Contender = std::function<double()>;

/// One round of all contenders an iteration, so that a busy machine slows them alike. Returns the best time of each,
/// and reports it as the counter <name>Ms.
std::map<std::string, double> bestSecondsOf(benchmark::State& state,
                                            const std::map<std::string, Contender>& contenders);

/// Adds the counter, unless a baseline was absent.
void reportRatio(benchmark::State& state, const std::string& name, double ratio);

} // namespace retinacast::test
