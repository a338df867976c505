#include "workflow/Derived.h"

namespace retinacast {

void fields(auto& io, Either<FafRegion> auto& region) {
    io(region.grade, region.pixels, region.darkness, region.doubtful, region.faint);
}

void fields(auto& io, Either<FafReading> auto& reading) {
    io(reading.model, reading.rows, reading.columns, reading.scale.background, reading.scale.black, reading.refusal,
       reading.regions, reading.flecks, reading.disc, reading.unseen, reading.fovea);
}

void fields(auto& io, Either<MemberOutput> auto& member) {
    io(member.name, member.input, member.background, member.atrophy);
}

void fields(auto& io, Either<Forecast> auto& forecast) {
    io(forecast.card.json, forecast.withheld, forecast.frame.scanWidthMm, forecast.frame.scanHeightMm, forecast.known,
       forecast.members);
}

std::string packedReading(const FafReading& reading) {
    return packed(reading);
}

FafReading unpackedReading(const std::string& bytes) {
    FafReading reading;
    unpack(bytes, reading);
    return reading;
}

std::string packedForecasts(const std::vector<Forecast>& forecasts) {
    return packed(forecasts);
}

std::vector<Forecast> unpackedForecasts(const std::string& bytes) {
    std::vector<Forecast> forecasts;
    unpack(bytes, forecasts);
    for (Forecast& forecast : forecasts) {
        forecast.card = parseCard(forecast.card.json, {});
    }
    return forecasts;
}

} // namespace retinacast
