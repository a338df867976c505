#pragma once

#include "benchmarks/Timing.h"

#include <QJsonArray>

namespace retinacast::test {

/// A function of baselines.py with its arguments. It runs only where ./dev bench has found the reference programs.
Contender baseline(const QJsonArray& call);

/// Times `ours` beside one eager pass of the published ensemble in PyTorch, and reports it in those passes.
void reportInPasses(benchmark::State& state, const Contender& ours);

} // namespace retinacast::test
