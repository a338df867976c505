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
constexpr int tilePixels = 16;

class Warp {
public:
    Warp(const Map& source, const Affine& toSource)
        : m_source(source), m_toSource(toSource), m_across(samplesFor({toSource.a, toSource.c})),
          m_down(samplesFor({toSource.b, toSource.d})) {}

    float meanOverPixel(int row, int column) const {
        float sum = 0;
        int known = 0;
        for (const double v : m_down) {
            for (const double u : m_across) {
                const Point inside{column - 0.5 + u, row - 0.5 + v};
                if (const float value = valueAt(m_source, m_toSource(inside), missing); !std::isnan(value)) {
                    sum += value;
                    ++known;
                }
            }
        }
        return 2 * known > std::ssize(m_across) * std::ssize(m_down) ? sum / static_cast<float>(known) : missing;
    }

    /// Most tiles of a mask see one value, and need no sampling.
    std::optional<float> onlyValueInTile(int top, int left) const {
        const Point middle = m_toSource(pixelAt(top, left) + Point{tilePixels - 1, tilePixels - 1} * 0.5);
        const Point reach =
            Point{std::abs(m_toSource.a) + std::abs(m_toSource.b), std::abs(m_toSource.c) + std::abs(m_toSource.d)} *
                (tilePixels / 2.0) +
            Point{1.01, 1.01};
        const Point first = middle - reach;
        const Point last = middle + reach;
        if (!covers(m_source, first) || !covers(m_source, last)) {
            return std::nullopt;
        }
        const float value = m_source(static_cast<int>(first.y), static_cast<int>(first.x));
        for (int row = static_cast<int>(first.y); row <= static_cast<int>(last.y); ++row) {
            for (int column = static_cast<int>(first.x); column <= static_cast<int>(last.x); ++column) {
                if (m_source(row, column) != value) {
                    return std::nullopt;
                }
            }
        }
        return value;
    }

private:
    /// Places within a new pixel, from 0 to 1: one for each old pixel that its side passes.
    static std::vector<double> samplesFor(Point side) {
        std::vector<double> places(
            static_cast<std::size_t>(std::clamp(static_cast<int>(std::ceil(length(side))), 1, 64)));
        for (double index = 0; double& place : places) {
            place = (index++ + 0.5) / static_cast<double>(places.size());
        }
        return places;
    }

    const Map& m_source;
    Affine m_toSource;
    std::vector<double> m_across;
    std::vector<double> m_down;
};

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
    const Warp warp(source, sourceToTarget.inverse());
    Map target(rows, columns);
    parallelFor((rows + tilePixels - 1) / tilePixels, [&](int band) {
        const int top = band * tilePixels;
        for (int left = 0; left < columns; left += tilePixels) {
            const std::optional<float> everywhere = warp.onlyValueInTile(top, left);
            for (int row = top; row < std::min(rows, top + tilePixels); ++row) {
                for (int column = left; column < std::min(columns, left + tilePixels); ++column) {
                    target(row, column) = everywhere ? *everywhere : warp.meanOverPixel(row, column);
                }
            }
        }
    });
    return target;
}

} // namespace retinacast
