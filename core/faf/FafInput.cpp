#include "faf/FafInput.h"

#include "image/Quantile.h"
#include "image/Resampling.h"

namespace retinacast {

Map onNetworkPixels(const Map& map, PixelSize size) {
    const auto pixelsFor = [](double um) {
        return 2 * std::max(1, static_cast<int>(std::lround(um / fafPixelUm / 2)));
    };
    return resized(map, pixelsFor(map.rows() * size.yUm), pixelsFor(map.columns() * size.xUm));
}

void writeFafInput(const Map& grey, std::span<float> input) {
    constexpr float fewestGreys = 16; // a picture with fewer stays as flat as it is, and so shows that it is too dark
    const float black = rankedValue(grey.values(), 0.005);
    const float range = std::max(rankedValue(grey.values(), 0.96) - black, fewestGreys);
    const float logBlack = std::log(black + 1);
    const float logRange = std::log(black + range + 1) - logBlack;
    for (auto next = input.begin(); const float value : grey.values()) {
        const bool inField = !std::isnan(value);
        const float level = std::clamp((value - black) / range, 0.0F, 2.0F);
        *next++ = inField ? 3 * level - 1.5F : 0;
        *next++ = inField ? std::clamp(3 * (std::log(value + 1) - logBlack) / logRange - 2, -2.5F, 2.5F) : 0;
        *next++ = inField ? 1 : 0;
    }
}

} // namespace retinacast
