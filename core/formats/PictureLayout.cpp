#include "formats/PictureLayout.h"

#include "image/Quantile.h"

#include <ranges>

namespace retinacast::formats {
namespace {

constexpr int spectralisRows = 496;
constexpr int spectralisCaptionRows = 100;
constexpr int jpegBlock = 8; // an edge rings this far into the paper beside it
constexpr int smallestPanel = 64;

/// A band of even paper along an edge, perhaps with lettering.
struct EdgeStrip {
    int depth = 0;
    int lettersEnd = 0; ///< 0 without lettering
    int flatEnd = 0;    ///< the paper may run on into the dark of a B-scan, up to here
};

/// One line of pixels against the paper's grey.
struct InkOnLine {
    double share = 0;
    double mean = 0;
    int strongest = 0;

    InkOnLine(std::span<const std::uint8_t> line, int paper) {
        for (const int value : line) {
            const int ink = std::abs(value - paper);
            share += ink > 2 ? 1 : 0;
            mean += ink;
            strongest = std::max(strongest, ink);
        }
        share /= static_cast<double>(line.size());
        mean /= static_cast<double>(line.size());
    }

    bool isFlat() const { return share < 0.03 && strongest < 30; }
};

/// The strip along the top or the bottom, of at most `deepest` rows.
EdgeStrip stripOf(const GreyImage& grey, bool atTop, int deepest) {
    const auto lineAt = [&](int depth) { return grey.row(atTop ? depth : grey.rows() - 1 - depth); };
    const int paper = lineAt(0)[lineAt(0).size() / 2];
    const auto inkAt = [&](int depth) { return InkOnLine(lineAt(std::min(depth, grey.rows() - 1)), paper); };
    const int tallestLettering = std::max(64, grey.rows() / 12);
    EdgeStrip strip;
    bool lettered = false;
    for (int depth = 0; depth < deepest && depth - strip.flatEnd < tallestLettering; ++depth) {
        const InkOnLine ink = inkAt(depth);
        if (ink.isFlat()) {
            strip.lettersEnd = std::exchange(lettered, false) ? depth : strip.lettersEnd;
            strip.flatEnd = depth + 1;
        } else if (depth == 0 || ink.share > 0.9) {
            break;
        }
        lettered = lettered || (ink.strongest > 120 && 3 * depth < grey.rows());
    }
    // A picture begins along a straight edge. A retina on clean black, or a round field, does not.
    const InkOnLine inside = inkAt(strip.flatEnd + jpegBlock);
    int edge = strip.flatEnd;
    while (strip.flatEnd > 0 && edge < strip.flatEnd + jpegBlock && inkAt(edge).mean < 0.25 * inside.mean) {
        ++edge;
    }
    const bool isStraight = strip.flatEnd > 0 && inkAt(edge).share > std::max(0.2, 0.6 * inside.share);
    strip.depth = isStraight ? edge : strip.lettersEnd > 0 ? std::min(strip.lettersEnd + jpegBlock, strip.flatEnd) : 0;
    return strip;
}

/// A part of a picture, with its pixels.
struct Panel {
    PixelBox box;
    GreyImage grey;
    bool isExport = false; ///< it had a caption or a localizer

    explicit Panel(GreyImage whole) : box{0, 0, whole.rows(), whole.columns()}, grey(std::move(whole)) {}

    Panel part(const PixelBox& inner) const {
        Panel result(cutOut(grey, inner));
        result.box = {box.top + inner.top, box.left + inner.left, inner.rows, inner.columns};
        result.isExport = isExport;
        return result;
    }

    Panel withoutStrips() const {
        if (box.rows == spectralisRows) {
            return *this;
        }
        const EdgeStrip top = stripOf(grey, true, box.rows / 2);
        const EdgeStrip bottom = stripOf(grey, false, box.rows / 2);
        // Where black meets black no edge shows, but a Spectralis B-scan always has the same height.
        const int below = box.rows - top.depth - spectralisRows;
        const bool hasCaption = isExport || top.lettersEnd + bottom.lettersEnd > 0 || below == spectralisCaptionRows;
        const bool isSpectralis =
            hasCaption && below >= std::max(3 * jpegBlock, bottom.lettersEnd) && below < bottom.flatEnd + jpegBlock;
        const int rows = isSpectralis ? spectralisRows : box.rows - top.depth - bottom.depth;
        if (rows < smallestPanel) {
            return *this;
        }
        Panel result = part({top.depth, 0, rows, box.columns});
        result.isExport = isExport || isSpectralis || top.lettersEnd + bottom.lettersEnd > 0;
        return result;
    }

    /// For a fundus picture, whose field may be round.
    Panel withoutAnyPaper() const {
        const auto depthAt = [&](bool atTop) {
            const EdgeStrip strip = stripOf(grey, atTop, 2 * box.rows / 3);
            return std::max(strip.depth, strip.flatEnd);
        };
        const int top = depthAt(true);
        const int rows = box.rows - top - depthAt(false);
        return (rows < smallestPanel ? *this : part({top, 0, rows, box.columns})).withoutSideMargins();
    }

    Panel withoutSideMargins() const {
        const GreyImage turned = transposed(grey);
        const auto marginAt = [&](bool left) {
            const EdgeStrip strip = stripOf(turned, left, box.columns / 2);
            return strip.lettersEnd > 0 ? 0 : strip.depth;
        };
        const int left = marginAt(true);
        const int columns = box.columns - left - marginAt(false);
        return columns < smallestPanel ? *this : part({0, left, box.rows, columns});
    }
};

/// The few columns at which the grey jumps most from the one before, strongest first.
std::vector<int> seamsOf(const GreyImage& grey) {
    constexpr int run = 8; // rows, over which speckle averages out
    std::vector<float> jumps(static_cast<std::size_t>(grey.columns()));
    for (int top = 0; top + run <= grey.rows(); top += run) {
        for (int column = 1; column < grey.columns(); ++column) {
            int jump = 0;
            for (int row = top; row < top + run; ++row) {
                jump += grey(row, column) - grey(row, column - 1);
            }
            jumps[static_cast<std::size_t>(column)] += static_cast<float>(std::abs(jump));
        }
    }
    const float usual = rankedValue(jumps, 0.5);
    std::vector<int> seams;
    std::vector<float> left = jumps;
    const auto inner = std::span(left).subspan(smallestPanel, jumps.size() - 2 * smallestPanel + 1);
    while (seams.size() < 4) {
        const auto strongest = std::ranges::max_element(inner);
        if (*strongest <= 1.8F * usual) {
            break;
        }
        const int column = smallestPanel + static_cast<int>(strongest - inner.begin());
        const auto at = jumps.begin() + column;
        if (*at > 1.6F * std::min(at[-3], at[3])) { // the edge of a lesion or a shadow is spread over columns
            seams.push_back(column);
        }
        std::fill_n(left.begin() + column - 2, 5, 0.0F);
    }
    return seams;
}

/// A seam may be some pixels off, at a gap or at A-scans without data. A B-scan's width is mostly a multiple of 128.
PixelBox withUsualWidth(PixelBox body, const PixelBox& half, const PixelBox& fundus) {
    const bool isOnLeft = half.left < fundus.left;
    const int reach = isOnLeft ? body.left + body.columns - half.left : half.left + half.columns - body.left;
    const int usual = (reach + 64) / 128 * 128;
    const int room = half.columns + std::max(2, fundus.columns - fundus.rows);
    if (body.columns % 128 != 0 && std::abs(usual - reach) <= 12 && usual <= room) {
        body.left = isOnLeft ? half.left : half.left + half.columns - usual;
        body.columns = usual;
    }
    return body;
}

std::optional<PictureLayout> layoutOfPair(Panel scanHalf, const Panel& fundusHalf) {
    scanHalf.isExport = true;
    const Panel scan = scanHalf.withoutSideMargins().withoutStrips();
    const Panel fundus = fundusHalf.withoutSideMargins().withoutAnyPaper();
    const auto [shorter, longer] = std::minmax(fundus.box.rows, fundus.box.columns);
    if (2 * shorter < longer || 5 * scan.box.columns < 2 * scan.box.rows) { // the edge of a round field is a band too
        return std::nullopt;
    }
    const Look ofScan = lookOf(scan.grey);
    const Look ofFundus = isNoBScan(ofScan) ? Look::Unclear : lookOf(fundus.grey);
    // Beside a square localizer, one clear panel is enough.
    if (isBScan(ofFundus) ||
        isBScan(ofScan) + (ofFundus == Look::Fundus) < (50 * (longer - shorter) <= longer ? 1 : 2)) {
        return std::nullopt;
    }
    return PictureLayout{isBScan(ofScan) ? ofScan : Look::BScan, withUsualWidth(scan.box, scanHalf.box, fundus.box),
                         fundus.box};
}

std::optional<PictureLayout> splitAt(const Panel& whole, int seam) {
    const Panel left = whole.part({0, 0, whole.box.rows, seam});
    const Panel right = whole.part({0, seam, whole.box.rows, whole.box.columns - seam});
    return layoutOfPair(right, left).or_else([&] { return layoutOfPair(left, right); });
}

} // namespace

GreyImage cutOut(const GreyImage& grey, const PixelBox& box) {
    GreyImage part(box.rows, box.columns);
    for (int row = 0; row < box.rows; ++row) {
        std::copy_n(&grey(box.top + row, box.left), box.columns, part.row(row).begin());
    }
    return part;
}

PictureLayout layoutOf(const GreyImage& grey) {
    const PixelBox all{0, 0, grey.rows(), grey.columns()};
    if (std::min(all.rows, all.columns) < smallestPanel) {
        return {Look::Unclear, all, std::nullopt};
    }
    const Panel between = Panel(grey).withoutStrips();
    const Panel body = between.withoutSideMargins();
    const bool isMostlyText = 5 * body.grey.values().size() < 3 * grey.values().size() && lookOf(grey) == Look::Page;
    const Look look = isMostlyText ? Look::Page : lookOf(body.grey);
    const bool isSquareFundus = look == Look::Fundus && 20 * std::abs(body.box.rows - body.box.columns) < body.box.rows;
    if (look != Look::Page && !isSquareFundus && all.columns >= 2 * smallestPanel) {
        for (const int seam : seamsOf(between.grey)) {
            if (const std::optional<PictureLayout> split = splitAt(between, seam)) {
                return *split;
            }
        }
    }
    // The blank edges of a plain B-scan are part of it, and keep it in line with the others of its raster.
    const PixelBox& box = body.box;
    const bool isFramed =
        box.top > 0 && box.left > 0 && box.top + box.rows < all.rows && box.left + box.columns < all.columns;
    return {look, isFramed ? box : between.isExport ? between.box : all, std::nullopt};
}

} // namespace retinacast::formats
