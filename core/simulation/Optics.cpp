#include "simulation/Optics.h"

namespace retinacast {

void spread(Map& map, double side, bool down) {
    const auto weight = static_cast<float>(side);
    const Map source = map;
    const std::span<const float> in = source.values();
    const std::span<float> out = map.values();
    const std::size_t stride = down ? map.columns() : 1;
    const std::size_t end = in.size() - std::min(stride, in.size());
#pragma omp simd
    for (std::size_t at = stride; at < end; ++at) {
        out[at] = in[at] + weight * (in[at - stride] + in[at + stride] - 2 * in[at]);
    }
    for (int row = 0; !down && row < map.rows(); ++row) {
        map.row(row).front() = source.row(row).front();
        map.row(row).back() = source.row(row).back();
    }
}

void blur(Map& map, double deviation, bool down) {
    const int passes = static_cast<int>(std::ceil(2 * deviation * deviation));
    for (int pass = 0; pass < passes; ++pass) {
        spread(map, 0.5 * deviation * deviation / passes, down);
    }
}

Map grainyNoise(int rows, int columns, double grain, Random& random) {
    Map noise(rows, columns);
    const double side = 0.27 * grain;
    const auto keptPower = [](double weight) { return 2 * weight * weight + std::pow(1 - 2 * weight, 2); };
    const auto scale = static_cast<float>(std::sqrt(3 / (keptPower(side) * keptPower(side / 2))) / 65535);
    for (float& value : noise.values()) {
        const std::uint64_t bits = random.bits();
        const std::uint64_t sum =
            (bits & 0xFFFFU) + ((bits >> 16U) & 0xFFFFU) + ((bits >> 32U) & 0xFFFFU) + (bits >> 48U);
        value = static_cast<float>(static_cast<int>(sum) - 2 * 65535) * scale;
    }
    spread(noise, side, true);
    spread(noise, side / 2, false);
    return noise;
}

void blur(Map& map, double deviation) {
    blur(map, deviation, true);
    blur(map, deviation, false);
}

} // namespace retinacast
