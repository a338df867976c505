#include "layers/ShortestPath.h"

namespace retinacast {

std::vector<int> shortestPath(const Map& cost, StepCost step, std::span<const float> guide) {
    const int columns = cost.rows();
    const int rows = cost.columns();
    const float reach = std::sqrt(step.jump / step.stiffness);
    const auto price = [&](int column, int shift) {
        const float excess = static_cast<float>(shift) - (guide[column] - guide[column - 1]);
        return std::min(step.stiffness * excess * excess, step.jump);
    };

    Map total = cost;
    std::vector<float> best(rows);
    for (int column = 1; column < columns; ++column) {
        const std::span<const float> before = total.row(column - 1);
        const float cheapest = std::ranges::min(before);
        std::ranges::fill(best, cheapest + step.jump);
        const float slope = guide[column] - guide[column - 1];
        for (auto shift = static_cast<int>(std::ceil(slope - reach)); static_cast<float>(shift) <= slope + reach;
             ++shift) {
            const float toll = price(column, shift);
            const int end = std::min(rows, rows + shift);
#pragma omp simd
            for (int row = std::max(0, shift); row < end; ++row) {
                const float candidate = before[row - shift] + toll;
                best[row] = candidate < best[row] ? candidate : best[row];
            }
        }
        // Taking off the running minimum keeps the sums small enough for float.
        for (int row = 0; float& sum : total.row(column)) {
            sum += best[row++] - cheapest;
        }
    }

    std::vector<int> path(columns);
    const std::span<const float> last = total.row(columns - 1);
    path.back() = static_cast<int>(std::ranges::min_element(last) - last.begin());
    for (int column = columns - 1; column > 0; --column) {
        float cheapest = std::numeric_limits<float>::infinity();
        for (int row = 0; row < rows; ++row) {
            if (const float sum = total(column - 1, row) + price(column, path[column] - row); sum < cheapest) {
                cheapest = sum;
                path[column - 1] = row;
            }
        }
    }
    return path;
}

} // namespace retinacast
