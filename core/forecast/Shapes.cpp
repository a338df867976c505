#include "forecast/Shapes.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"

namespace retinacast {
namespace {

struct Part {
    int pixels = 0;
    int agreeing = 0;
    bool onEdge = false;
};

/// The connected parts of the truth that have this value.
std::vector<Part> partsOf(Mask truth, const Mask& forecast, std::uint8_t value) {
    constexpr std::uint8_t visited = 2;
    std::vector<Part> parts;
    std::vector<std::pair<int, int>> pending;
    const auto reach = [&](int row, int column) {
        if (!truth.contains(row, column)) {
            parts.back().onEdge = true;
        } else if (truth(row, column) == value) {
            truth(row, column) = visited;
            ++parts.back().pixels;
            parts.back().agreeing += forecast(row, column) == value ? 1 : 0;
            pending.emplace_back(row, column);
        }
    };
    for (int row = 0; row < truth.rows(); ++row) {
        for (int column = 0; column < truth.columns(); ++column) {
            if (truth(row, column) == value) {
                parts.emplace_back();
                reach(row, column);
            }
            while (!pending.empty()) {
                const auto [y, x] = pending.back();
                pending.pop_back();
                for (const auto& [down, across] : sideSteps) {
                    reach(y + down, x + across);
                }
            }
        }
    }
    return parts;
}

Kept keptOf(const std::vector<Part>& parts, int leastPixels) {
    Kept total;
    for (const Part& part : parts) {
        if (part.pixels >= leastPixels) {
            total += {2 * part.agreeing >= part.pixels ? 1 : 0, 1};
        }
    }
    return total;
}

void paintDisc(Map& map, Point centre, PixelSize pixel, double radiusUm) {
    const int top = std::max(0, static_cast<int>(centre.y - radiusUm / pixel.yUm));
    for (int row = top; row < map.rows() && row <= centre.y + radiusUm / pixel.yUm; ++row) {
        const double downUm = (row - centre.y) * pixel.yUm;
        if (std::abs(downUm) <= radiusUm) {
            const double half = std::sqrt(radiusUm * radiusUm - downUm * downUm) / pixel.xUm;
            const int left = std::max(0, static_cast<int>(std::ceil(centre.x - half)));
            for (int column = left; column < map.columns() && column <= centre.x + half; ++column) {
                map(row, column) = 1;
            }
        }
    }
}

} // namespace

Map grownUniformly(const Map& lesion, PixelSize pixel, double distanceMm) {
    constexpr int finer = 4;
    const Map fine = resized(lesion, finer * lesion.rows(), finer * lesion.columns());
    const PixelSize finePixel{pixel.xUm / finer, pixel.yUm / finer};
    Map grown = asMap(mostlySet(fine));
    for (int row = 0; row < fine.rows(); ++row) {
        for (int column = 0; column < fine.columns(); ++column) {
            if (!(fine(row, column) >= 0.5F)) {
                continue;
            }
            for (const auto& [down, across] : sideSteps) {
                if (fine.contains(row + down, column + across) && fine(row + down, column + across) < 0.5F) {
                    const double inside = fine(row, column);
                    const double toEdge = (inside - 0.5) / (inside - fine(row + down, column + across));
                    paintDisc(grown, {column + across * toEdge, row + down * toEdge}, finePixel, 1000 * distanceMm);
                }
            }
        }
    }
    return resized(grown, lesion.rows(), lesion.columns());
}

Kept holesKept(const Mask& truth, const Mask& forecast, int leastPixels) {
    std::vector<Part> parts = partsOf(truth, forecast, 0);
    std::erase_if(parts, [](const Part& part) { return part.onEdge; });
    return keptOf(parts, leastPixels);
}

Kept satellitesKept(const Mask& truth, const Mask& forecast, int leastPixels) {
    std::vector<Part> parts = partsOf(truth, forecast, 1);
    if (!parts.empty()) {
        parts.erase(std::ranges::max_element(parts, {}, &Part::pixels));
    }
    return keptOf(parts, leastPixels);
}

} // namespace retinacast
