#include "image/Resampling.h"

#include <array>

namespace retinacast {
namespace {

/// The old pixels that make one new pixel, with weights that sum to 1; none outside the map.
struct Taps {
    int first = 0;
    std::vector<float> weights;
};

std::vector<Taps> tapsFor(AxisSampling axis, int size) {
    const double reach = std::max(1.0, axis.step);
    std::vector<Taps> all(static_cast<std::size_t>(axis.count));
    for (int index = 0; Taps& taps : all) {
        const double centre = axis.start + (index++ + 0.5) * axis.step - 0.5;
        if (centre < -0.5 || centre > size - 0.5) {
            continue;
        }
        taps.first = std::max(0, static_cast<int>(std::ceil(centre - reach)));
        const int last = std::min(size - 1, static_cast<int>(std::floor(centre + reach)));
        float total = 0;
        for (int source = taps.first; source <= last; ++source) {
            total += taps.weights.emplace_back(static_cast<float>(1 - std::abs(source - centre) / reach));
        }
        for (float& weight : taps.weights) {
            weight /= total;
        }
    }
    return all;
}

struct WeightedSum {
    float sum = 0;
    float weight = 0;

    void add(float times, WeightedSum part) {
        sum += times * part.sum;
        weight += times * part.weight;
    }
};

} // namespace

Map resampled(const Map& map, AxisSampling rows, AxisSampling columns) {
    const std::vector<Taps> across = tapsFor(columns, map.columns());
    Grid<WeightedSum> narrowed(map.rows(), columns.count);
    constexpr int rowsAtOnce = 8; // the number of taps varies, so each loop over them ends in a stall
    for (int top = 0; top < map.rows(); top += rowsAtOnce) {
        std::array<const float*, rowsAtOnce> sources{};
        for (int row = top; const float*& source : sources) {
            source = map.row(std::min(row++, map.rows() - 1)).data();
        }
        for (int column = 0; const Taps& taps : across) {
            std::array<WeightedSum, rowsAtOnce> totals{};
            for (int at = taps.first; const float weight : taps.weights) {
                for (std::size_t row = 0; row < totals.size(); ++row) {
                    if (const float value = sources[row][at]; !std::isnan(value)) {
                        totals[row].add(weight, {value, 1});
                    }
                }
                ++at;
            }
            for (int row = top; row < std::min(top + rowsAtOnce, map.rows()); ++row) {
                narrowed(row, column) = totals[row - top];
            }
            ++column;
        }
    }
    Map result(rows.count, columns.count);
    std::vector<WeightedSum> totals(across.size());
    for (int row = 0; const Taps& taps : tapsFor(rows, map.rows())) {
        std::ranges::fill(totals, WeightedSum());
        for (int source = taps.first; const float weight : taps.weights) {
            const WeightedSum* parts = narrowed.row(source++).data();
            for (std::size_t column = 0; column < totals.size(); ++column) {
                totals[column].add(weight, parts[column]);
            }
        }
        std::ranges::transform(totals, result.row(row++).begin(), [](WeightedSum total) {
            return total.weight >= 0.5F ? total.sum / total.weight : missing;
        });
    }
    return result;
}

Map resized(const Map& map, int rows, int columns) {
    return resampled(map, {rows, static_cast<double>(map.rows()) / rows},
                     {columns, static_cast<double>(map.columns()) / columns});
}

} // namespace retinacast
