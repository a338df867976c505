#include "registration/Picture.h"

#include "base/Message.h"
#include "base/Parallel.h"
#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "registration/Filters.h"

#include <array>
#include <ranges>
#include <set>

namespace retinacast {
namespace {

constexpr double narrowestFieldMm = 1;
constexpr double widestFieldMm = 30;

/// The grey of a row that is all of one grey.
std::optional<int> flatGreyOf(std::span<const std::uint8_t> row) {
    const int middle = row[row.size() / 2];
    const auto alike = std::ranges::count_if(row, [=](int grey) { return std::abs(grey - middle) <= 1; });
    return static_cast<double>(alike) >= 0.97 * static_cast<double>(row.size()) ? std::optional(middle) : std::nullopt;
}

/// The height of a caption strip: from an edge to the innermost row that is as flat as the edge and of its grey.
int captionRows(const GreyImage& grey, bool atTop) {
    const auto flatGrey = [&](int depth) { return flatGreyOf(grey.row(atTop ? depth : grey.rows() - 1 - depth)); };
    const std::optional<int> paper = flatGrey(0);
    const int deepest = grey.rows() / 4;
    if (!paper || flatGrey(deepest) == paper) {
        return 0;
    }
    int depth = deepest;
    while (flatGrey(depth) != paper) {
        --depth;
    }
    return depth + 1;
}

/// How many pixels come before the first stretch of picture. Lettering in a margin makes only short stretches.
int marginOf(const auto& row) {
    const int size = static_cast<int>(std::ranges::size(row));
    const int shortest = std::max(1, size / 50);
    int stretch = 0;
    for (int index = 0; index < size; ++index) {
        const bool blank = row[index] <= 2 || row[index] == 255;
        stretch = blank ? 0 : stretch + 1;
        if (stretch == shortest) {
            return index + 1 - shortest;
        }
    }
    return size;
}

/// The greys of those corners that are flat. A margin may have any grey, and a retina is never flat.
std::set<int> papersOf(const GreyImage& grey) {
    const int side = std::min({6, grey.rows(), grey.columns()});
    std::set<int> papers;
    for (const int top : {0, grey.rows() - side}) {
        for (const int left : {0, grey.columns() - side}) {
            std::vector<int> corner;
            for (int row = top; row < top + side; ++row) {
                corner.append_range(grey.row(row).subspan(left, side));
            }
            if (const auto [darkest, brightest] = std::ranges::minmax(corner); brightest - darkest <= 1) {
                papers.insert(darkest);
            }
        }
    }
    return papers;
}

/// Lettering lies on the paper, apart from the picture. So each row is cut down to its part of the largest region.
void dropLettering(Map& field, const GreyImage& grey) {
    const std::set<int> papers = papersOf(grey);
    if (papers.empty()) {
        return;
    }
    std::array<bool, 256> isInk{};
    for (int level = 0; bool& ink : isInk) {
        ink = std::ranges::none_of(papers, [&](int paper) { return std::abs(level - paper) <= 2; });
        ++level;
    }
    const Components regions =
        componentsOf(where(grey, [&](std::uint8_t level) { return isInk[level]; }), Touching::Sides);
    const auto largest =
        static_cast<int>(std::ranges::max_element(regions.sizes | std::views::drop(1)) - regions.sizes.begin());
    if (regions.count() == 0 || 4 * regions.sizeOf(largest) < std::ssize(grey.values())) {
        return; // the picture itself is as flat as paper
    }
    for (int row = 0; row < grey.rows(); ++row) {
        const auto labels = regions.labels.row(row);
        const auto first = std::ranges::find(labels, largest) - labels.begin();
        const auto last = std::ranges::find_last(labels, largest).begin() - labels.begin();
        for (int column = 0; column < grey.columns(); ++column) {
            field(row, column) = column < first || column > last ? missing : field(row, column);
        }
    }
}

} // namespace

Map withoutMargins(const GreyImage& grey) {
    Map field(grey.rows(), grey.columns(), missing);
    const int end = grey.rows() - captionRows(grey, false);
    for (int row = captionRows(grey, true); row < end; ++row) {
        const int right = grey.columns() - marginOf(grey.row(row) | std::views::reverse);
        for (int column = marginOf(grey.row(row)); column < right; ++column) {
            field(row, column) = grey(row, column);
        }
    }
    dropLettering(field, grey);
    return field;
}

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
