#include "registration/Margins.h"

#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "registration/Filters.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr int widestFrame = 3; // a drawn line around the whole export would join the lettering to the picture

/// The grey of a row that is all of one grey.
std::optional<int> flatGreyOf(std::span<const std::uint8_t> row) {
    const int middle = row[row.size() / 2];
    const auto alike = std::ranges::count_if(row, [=](int grey) { return std::abs(grey - middle) <= 1; });
    return static_cast<double>(alike) >= 0.97 * static_cast<double>(row.size()) ? std::optional(middle) : std::nullopt;
}

/// JPEG speckles the rows of a strip that share a block of 8 with the picture.
bool isSpeckled(std::span<const std::uint8_t> row, int paper) {
    const auto shareWithin = [&](int levels) {
        const auto alike = std::ranges::count_if(row, [=](int grey) { return std::abs(grey - paper) <= levels; });
        return static_cast<double>(alike) / static_cast<double>(row.size());
    };
    return shareWithin(2) >= 0.5 && shareWithin(20) >= 0.97;
}

/// The height of a caption strip: from an edge to the innermost row that is as flat as the edge and of its grey.
int captionRows(const GreyImage& grey, bool atTop) {
    const auto rowAt = [&](int depth) { return grey.row(atTop ? depth : grey.rows() - 1 - depth); };
    const auto flatGrey = [&](int depth) { return flatGreyOf(rowAt(depth)); };
    const std::optional<int> paper = flatGrey(0);
    const int deepest = grey.rows() / 4;
    if (!paper || flatGrey(deepest) == paper) {
        return 0;
    }
    int depth = deepest;
    while (flatGrey(depth) != paper) {
        --depth;
    }
    const int end = std::min(depth + 7, deepest);
    while (depth < end && isSpeckled(rowAt(depth + 1), *paper)) {
        ++depth;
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

struct Paper {
    float grey = 0;
    float tolerance = 0; ///< for its noise
};

/// A margin's grey stays the same along an edge, which a retina's never does.
std::optional<Paper> paperAlong(std::vector<float> edge) {
    constexpr std::size_t stretches = 12;
    const float grey = rankedValue(edge, 0.5);
    const std::size_t length = edge.size() / stretches;
    const auto isEven = [&](std::size_t stretch) {
        return std::abs(rankedValue(std::span<const float>(edge).subspan(stretch * length, length), 0.5) - grey) <= 1;
    };
    if (std::ranges::count_if(std::views::iota(std::size_t{0}, stretches), isEven) < 9) {
        return std::nullopt;
    }
    std::ranges::transform(edge, edge.begin(), [=](float value) { return std::abs(value - grey); });
    return Paper{grey, 2 + 4.5F * rankedValue(edge, 0.5)};
}

std::vector<Paper> papersOf(const GreyImage& grey) {
    std::array<std::vector<float>, 4> edges;
    edges[0].assign_range(grey.row(widestFrame));
    edges[1].assign_range(grey.row(grey.rows() - 1 - widestFrame));
    for (int row = 0; row < grey.rows(); ++row) {
        edges[2].push_back(grey(row, widestFrame));
        edges[3].push_back(grey(row, grey.columns() - 1 - widestFrame));
    }
    std::vector<Paper> papers;
    for (const std::vector<float>& edge : edges) {
        if (const std::optional<Paper> paper = paperAlong(edge)) {
            papers.push_back(*paper);
        }
    }
    return papers;
}

/// Lettering lies on the paper, apart from the picture. So each row keeps only its part of the largest region.
GreyImage paintedOver(GreyImage grey, const std::vector<Paper>& papers) {
    Mask ink(grey.rows(), grey.columns());
    for (int row = widestFrame; row < grey.rows() - widestFrame; ++row) {
        for (int column = widestFrame; column < grey.columns() - widestFrame; ++column) {
            const float level = grey(row, column);
            const auto isPaper = [=](const Paper& paper) { return std::abs(level - paper.grey) <= paper.tolerance; };
            ink(row, column) = std::ranges::none_of(papers, isPaper) ? 1 : 0;
        }
    }
    const Components regions = componentsOf(ink, Touching::Sides);
    const auto largest = std::ranges::max_element(regions.sizes | std::views::drop(1)) - regions.sizes.begin();
    for (int row = 0; row < grey.rows(); ++row) {
        const auto labels = regions.labels.row(row);
        const auto first = std::ranges::find(labels, largest) - labels.begin();
        const auto last = std::ranges::find_last(labels, largest).begin() - labels.begin();
        for (int column = 0; column < grey.columns(); ++column) {
            if (column < first || column > last) {
                grey(row, column) = static_cast<std::uint8_t>(papers.front().grey);
            }
        }
    }
    return grey;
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
    return field;
}

GreyImage withoutLettering(const GreyImage& grey) {
    constexpr int smallestLetteredPixels = 100;
    const bool mayBeLettered = std::min(grey.rows(), grey.columns()) >= smallestLetteredPixels;
    const std::vector<Paper> papers = mayBeLettered ? papersOf(grey) : std::vector<Paper>();
    return combined(papers.empty() ? grey : paintedOver(grey, papers), withoutMargins(grey),
                    [](std::uint8_t shown, float field) { return std::isnan(field) ? std::uint8_t{0} : shown; });
}

} // namespace retinacast
