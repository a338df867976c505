#include "image/Resampling.h"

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
};

} // namespace

Map resampled(const Map& map, AxisSampling rows, AxisSampling columns) {
    const std::vector<Taps> across = tapsFor(columns, map.columns());
    Grid<WeightedSum> narrowed(map.rows(), columns.count);
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; const Taps& taps : across) {
            WeightedSum& target = narrowed(row, column++);
            for (int source = taps.first; const float weight : taps.weights) {
                if (const float value = map(row, source++); !std::isnan(value)) {
                    target.sum += weight * value;
                    target.weight += weight;
                }
            }
        }
    }
    Map result(rows.count, columns.count);
    for (int row = 0; const Taps& taps : tapsFor(rows, map.rows())) {
        for (int column = 0; column < columns.count; ++column) {
            WeightedSum total;
            for (int source = taps.first; const float weight : taps.weights) {
                const WeightedSum& part = narrowed(source++, column);
                total.sum += weight * part.sum;
                total.weight += weight * part.weight;
            }
            result(row, column) = total.weight >= 0.5F ? total.sum / total.weight : missing;
        }
        ++row;
    }
    return result;
}

Map resized(const Map& map, int rows, int columns) {
    return resampled(map, {rows, static_cast<double>(map.rows()) / rows},
                     {columns, static_cast<double>(map.columns()) / columns});
}

} // namespace retinacast
