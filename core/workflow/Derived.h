#pragma once

#include "archive/Packing.h"
#include "workflow/Analysis.h"

// Results that can be made again, as the archive keeps them.
namespace retinacast {

std::string packedReading(const FafReading& reading);
FafReading unpackedReading(const std::string& bytes);

/// Without their outlines, which are drawn again.
std::string packedForecasts(const std::vector<Forecast>& forecasts);
std::vector<Forecast> unpackedForecasts(const std::string& bytes);

void fields(auto& io, Either<Run> auto& run) {
    io(run.row, run.first, run.count);
}

} // namespace retinacast
