#include "registration/Picture.h"

#include "base/Message.h"
#include "base/Parallel.h"
#include "image/Quantile.h"
#include "registration/Margins.h"

#include <array>
#include <ranges>

namespace retinacast {
namespace {

constexpr double narrowestFieldMm = 1;
constexpr double widestFieldMm = 30;

} // namespace

Picture pictureOf(const Fundus& fundus) {
    if (!fundus.pixelSize) {
        throw InputError(Message("The fundus picture has no scale. Give the size of its pixels."));
    }
    const GreyImage& grey = fundus.grey;
    for (const double sideMm :
         {grey.columns() * fundus.pixelSize->xUm / 1000, grey.rows() * fundus.pixelSize->yUm / 1000}) {
        if (std::isnan(sideMm) || sideMm < narrowestFieldMm || sideMm > widestFieldMm) {
            throw InputError(Message("At its pixel size the fundus picture is %1 mm across, but only %2 to %3 mm can "
                                     "be used. Check the pixel size.",
                                     sideMm, narrowestFieldMm, widestFieldMm));
        }
    }
    return {withoutMargins(grey), *fundus.pixelSize};
}

Picture pictureOfEnFace(const Map& map, PixelSize pixelSize) {
    // A B-scan's gain is its median ratio to the B-scans around it, which a lesion hardly changes.
    constexpr int reach = 3;
    Picture picture{map, pixelSize};
    std::vector<float> ratios(static_cast<std::size_t>(map.columns()));
    std::vector<float> around;
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; float& ratio : ratios) {
            around.clear();
            for (int other = std::max(0, row - reach); other <= std::min(map.rows() - 1, row + reach); ++other) {
                if (!std::isnan(map(other, column))) {
                    around.push_back(map(other, column));
                }
            }
            ratio = map(row, column++) * static_cast<float>(around.size()) /
                    std::ranges::fold_left(around, 0.0F, std::plus());
        }
        if (const float gain = rankedValue(ratios, 0.5); gain > 0) {
            for (float& value : picture.grey.row(row)) {
                value /= gain;
            }
        }
    }
    return picture;
}

Point fieldCentreOf(const Map& map) {
    Point sum;
    double count = 0;
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) {
            if (!std::isnan(map(row, column))) {
                sum = sum + pixelAt(row, column);
                ++count;
            }
        }
    }
    return sum * (1 / std::max(1.0, count));
}

Map warped(const Map& source, const Affine& sourceToTarget, int rows, int columns) {
    const Affine toSource = sourceToTarget.inverse();
    const auto samplesFor = [](Point step) { return std::clamp(static_cast<int>(std::ceil(length(step))), 1, 64); };
    const int across = samplesFor({toSource.a, toSource.c});
    const int down = samplesFor({toSource.b, toSource.d});
    Map target(rows, columns);
    parallelFor(rows, [&](int row) {
        for (int column = 0; column < columns; ++column) {
            float sum = 0;
            int known = 0;
            for (int v = 0; v < down; ++v) {
                for (int u = 0; u < across; ++u) {
                    const Point inside{column - 0.5 + (u + 0.5) / across, row - 0.5 + (v + 0.5) / down};
                    if (const float value = valueAt(source, toSource(inside), missing); !std::isnan(value)) {
                        sum += value;
                        ++known;
                    }
                }
            }
            target(row, column) = 2 * known > across * down ? sum / static_cast<float>(known) : missing;
        }
    });
    return target;
}

} // namespace retinacast
