#include "formats/ScanOrder.h"

#include "base/Parallel.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"

#include <array>
#include <numeric>

namespace retinacast {
namespace {

constexpr double matchingPixelUm = 40; // about a small vessel
constexpr int leastMatchedRows = 9, mostMatchedRows = 49, leastMatchedColumns = 48, mostMatchedColumns = 330;
constexpr double narrowestPictureUm = 4000, widestPictureUm = 18000; // 15° to 55°
constexpr double pictureWidthStep = 1.02;
constexpr double farthestOffCentre = 0.2; // of the picture's size

// In standard deviations of the fit of pure noise. Pictures of other eyes reach about 9.
constexpr double leastOrderFit = 12;
constexpr double leastOrderLead = 1.5;

/// What is narrow along each row, limited so that no edge or caption outweighs the vessels. Rows are taken singly,
/// since each B-scan has its own brightness. The result has a mean square of 1.
Map narrowDetail(const Map& map) {
    constexpr int reach = 3;
    Map detail(map.rows(), map.columns());
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = reach; column < map.columns() - reach; ++column) {
            const auto near = map.row(row).subspan(static_cast<std::size_t>(column - reach), 2 * reach + 1);
            const float value = map(row, column) - std::reduce(near.begin(), near.end()) / (2 * reach + 1);
            detail(row, column) = std::isnan(value) ? 0 : value;
        }
    }
    for (const float limit : {3.0F, std::numeric_limits<float>::max()}) {
        const auto values = detail.values();
        const float spread = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 1e-6F) /
                                       static_cast<float>(values.size()));
        detail = transformed(detail, [=](float value) { return std::clamp(value / spread, -limit, limit); });
    }
    return detail;
}

/// Vessels are bright themselves and shade what lies below, so only the deeper half of the retina counts.
Map deepBrightness(const Scan& scan, const std::vector<int>& bscans) {
    constexpr double slabUm = 150, smoothingUm = 300;
    const int depth = static_cast<int>(std::lround(slabUm / scan.spacing->axialUm));
    const int reach = static_cast<int>(std::lround(smoothingUm / scan.spacing->lateralUm));
    Map sums(static_cast<int>(bscans.size()), scan.ascans());
    for (int index = 0; index < sums.rows(); ++index) {
        const GreyImage& grey = scan.bscan(bscans[static_cast<std::size_t>(index)]).grey;
        Grid<double> moments(2, grey.columns() + 1); // of the bright pixels' depth, summed from the left
        for (int column = 0; column < grey.columns(); ++column) {
            moments(0, column + 1) = moments(0, column);
            moments(1, column + 1) = moments(1, column);
            for (int row = 0; row < grey.rows(); ++row) {
                const double square = grey(row, column) * grey(row, column);
                moments(0, column + 1) += square * square;
                moments(1, column + 1) += square * square * row;
            }
        }
        for (int column = 0; column < grey.columns(); ++column) {
            const auto near = [&](int order) {
                return moments(order, std::min(column + reach + 1, grey.columns())) -
                       moments(order, std::max(column - reach, 0));
            };
            const double middle = near(1) / (near(0) + 1);
            for (int row = static_cast<int>(middle); row < std::min<double>(middle + depth + 1, grey.rows()); ++row) {
                // The slab's edges fade, or each whole row that it moves by would look like a vessel.
                const double share = std::clamp(std::min(row - middle, middle + depth - row), 0.0, 1.0);
                sums(index, column) += static_cast<float>(share * grey(row, column));
            }
        }
    }
    return sums;
}

/// The best fit of the shadows at any place near the picture's centre. `rows` says where each lies below the first.
double bestShadowFit(const Map& shadows, const std::vector<int>& rows, const Map& picture) {
    const auto places = [](int size, int extent) {
        const int reach = static_cast<int>(farthestOffCentre * size);
        return std::pair(std::max(0, (size - extent) / 2 - reach),
                         std::min(size - extent, (size - extent) / 2 + reach));
    };
    const auto [firstTop, lastTop] = places(picture.rows(), std::ranges::max(rows) + 1);
    const auto [firstLeft, lastLeft] = places(picture.columns(), shadows.columns());
    float best = 0;
    for (int top = firstTop; top <= lastTop; ++top) {
        for (int left = firstLeft; left <= lastLeft; ++left) {
            float sum = 0;
            for (int index = 0; index < shadows.rows(); ++index) {
                const float* shadow = &shadows(index, 0);
                const float* seen = &picture(top + rows[static_cast<std::size_t>(index)], left);
#pragma omp simd reduction(+ : sum)
                for (int column = 0; column < shadows.columns(); ++column) {
                    sum += shadow[column] * seen[column];
                }
            }
            best = std::max(best, sum);
        }
    }
    return best / std::sqrt(static_cast<double>(shadows.values().size()));
}

/// A raster may be as wide as its picture, or reach a little past it.
Map withBlankMargin(const Map& map) {
    constexpr int margin = 10;
    Map wider(map.rows() + 2 * margin, map.columns() + 2 * margin);
    for (int row = 0; row < map.rows(); ++row) {
        std::ranges::copy(map.row(row), &wider(row + margin, margin));
    }
    return wider;
}

/// The widths that the picture may have. A stated one may be nominal, or from other optics.
std::vector<double> pictureWidthsUm(const Fundus& picture) {
    const double stated = picture.pixelSize ? picture.pixelSize->xUm * picture.grey.columns() : 0;
    const double widest = stated > 0 ? std::min(1.25 * stated, widestPictureUm) : widestPictureUm;
    std::vector<double> widths;
    for (double um = std::max(stated / 1.25, narrowestPictureUm); um <= widest;) {
        widths.push_back(std::exchange(um, um * pictureWidthStep));
    }
    return widths;
}

} // namespace

OrderEvidence orderShownBy(const Scan& scan, const Fundus& picture) {
    const double aspect = static_cast<double>(picture.grey.rows()) / picture.grey.columns();
    const double columns = scan.spacing ? std::round(scan.ascans() * scan.spacing->lateralUm / matchingPixelUm) : 0;
    if (scan.pattern != ScanPattern::Raster || scan.bscanCount() < leastMatchedRows || columns < leastMatchedColumns ||
        columns > mostMatchedColumns || picture.grey.empty() || aspect <= 0.5 || aspect >= 2) {
        return OrderEvidence::None;
    }
    std::vector<int> bscans;
    std::array<std::vector<int>, 2> rows; // as held, and reversed
    const double rowsPerBScan = scan.spacing->betweenUm / matchingPixelUm;
    for (int bscan = 0; bscan < scan.bscanCount(); bscan += (scan.bscanCount() - 1) / mostMatchedRows + 1) {
        bscans.push_back(bscan);
        rows[0].push_back(static_cast<int>(std::lround(bscan * rowsPerBScan)));
    }
    std::ranges::transform(rows[0], std::back_inserter(rows[1]), [&](int row) { return rows[0].back() - row; });
    const Map shadows =
        narrowDetail(resized(deepBrightness(scan, bscans), static_cast<int>(bscans.size()), static_cast<int>(columns)));

    const Map grey = asMap(picture.grey);
    const std::vector<double> widthsUm = pictureWidthsUm(picture);
    std::array<double, 2> fits{};
    std::mutex guard;
    parallelFor(static_cast<int>(widthsUm.size()), [&](int index) {
        const double width = widthsUm[static_cast<std::size_t>(index)] / matchingPixelUm;
        const Map seen = withBlankMargin(narrowDetail(
            resized(grey, static_cast<int>(std::lround(width * aspect)), static_cast<int>(std::lround(width)))));
        const std::array found{bestShadowFit(shadows, rows[0], seen), bestShadowFit(shadows, rows[1], seen)};
        const std::scoped_lock lock(guard);
        fits = {std::max(fits[0], found[0]), std::max(fits[1], found[1])};
    });
    const auto [worse, better] = std::minmax(fits[0], fits[1]);
    if (better < leastOrderFit || better < leastOrderLead * worse) {
        return OrderEvidence::None;
    }
    return fits[0] > fits[1] ? OrderEvidence::AsHeld : OrderEvidence::Reversed;
}

void reverseBScans(Scan& scan) {
    std::ranges::reverse(scan.bscans);
    if (scan.deviceLayers) {
        std::ranges::transform(*scan.deviceLayers, scan.deviceLayers->begin(), flippedTopBottom<float>);
    }
}

} // namespace retinacast
