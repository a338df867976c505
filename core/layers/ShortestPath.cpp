#include "layers/ShortestPath.h"

namespace retinacast {
namespace {

/// Unlike std::ranges::min, this may be taken in any order, and so with vector instructions.
float lowestOf(std::span<const float> values) {
    float lowest = std::numeric_limits<float>::infinity();
    const std::size_t count = values.size();
#pragma omp simd simdlen(16) reduction(min : lowest)
    for (std::size_t index = 0; index < count; ++index) {
        lowest = values[index] < lowest ? values[index] : lowest;
    }
    return lowest;
}

float priceOf(StepCost step, int shift, float slope) {
    const float excess = static_cast<float>(shift) - slope;
    const float price = step.stiffness * excess * excess;
    return price < step.jump ? price : step.jump;
}

/// Adds to each row's cost the cheapest way there from the column before. `best` is room to work in.
void advance(std::span<float> sums, std::span<const float> before, StepCost step, float slope, std::span<float> best) {
    const int rows = static_cast<int>(sums.size());
    const float reach = std::sqrt(step.jump / step.stiffness);
    const float cheapest = lowestOf(before);
    std::ranges::fill(best, cheapest + step.jump);
    // From any other row, a step costs at least as much as that jump. Most often these are a few around the line.
    const auto isWorthAStep = [&](float sum) { return sum < cheapest + step.jump; };
    const auto first = static_cast<int>(std::ranges::find_if(before, isWorthAStep) - before.begin());
    const auto last = static_cast<int>(before.rend() - std::find_if(before.rbegin(), before.rend(), isWorthAStep)) - 1;
    for (auto shift = static_cast<int>(std::ceil(slope - reach)); static_cast<float>(shift) <= slope + reach; ++shift) {
        const float toll = priceOf(step, shift, slope);
        const int end = std::min(rows, last + 1 + shift);
#pragma omp simd
        for (int row = std::max(0, first + shift); row < end; ++row) {
            const float candidate = before[row - shift] + toll;
            best[row] = candidate < best[row] ? candidate : best[row];
        }
    }
#pragma omp simd
    for (int row = 0; row < rows; ++row) {
        sums[row] += best[row] - cheapest; // taking off the running minimum keeps the sums small enough for float
    }
}

int lowestRowOf(std::span<const float> sums) {
    const auto found = std::ranges::find(sums, lowestOf(sums));
    return found == sums.end() ? 0 : static_cast<int>(found - sums.begin()); // a damaged model gives NaN
}

} // namespace

std::vector<int> shortestPath(const Map& cost, StepCost step, std::span<const float> guide) {
    const int columns = cost.rows();
    const int rows = cost.columns();
    Map total = cost;
    std::vector<float> scratch(rows);
    for (int column = 1; column < columns; ++column) {
        advance(total.row(column), total.row(column - 1), step, guide[column] - guide[column - 1], scratch);
    }

    std::vector<int> path(columns);
    path.back() = lowestRowOf(total.row(columns - 1));
    for (int column = columns - 1; column > 0; --column) {
        const std::span<float> before = total.row(column - 1);
        const float slope = guide[column] - guide[column - 1];
        const int next = path[column];
#pragma omp simd
        for (int row = 0; row < rows; ++row) {
            before[row] += priceOf(step, next - row, slope);
        }
        path[column - 1] = lowestRowOf(before);
    }
    return path;
}

} // namespace retinacast
