#include "layers/ShortestPath.h"

namespace retinacast {
namespace {

constexpr int rowsInStretch = 16;

/// In four lanes, which the compiler makes one vector. It would take std::ranges::min one number at a time.
float lowestOf(std::span<const float> values) {
    using Lanes [[gnu::vector_size(16)]] = float;
    Lanes lowest = Lanes{} + std::numeric_limits<float>::infinity();
    for (; values.size() >= 4; values = values.subspan(4)) {
        const Lanes next{values[0], values[1], values[2], values[3]};
        lowest = next < lowest ? next : lowest;
    }
    return std::ranges::fold_left(values, std::min({lowest[0], lowest[1], lowest[2], lowest[3]}), std::ranges::min);
}

float priceOf(StepCost step, int shift, float slope) {
    const float excess = static_cast<float>(shift) - slope;
    const float price = step.stiffness * excess * excess;
    return price < step.jump ? price : step.jump;
}

/// From a row outside these, any step costs at least as much as a jump from the cheapest. Most often they are a few
/// around the line.
struct RowsWorthAStep {
    float cheapest = 0;
    int first = 0;
    int last = 0;
};

/// `lowest` is room to work in.
RowsWorthAStep rowsWorthAStep(std::span<const float> sums, float jump, std::span<float> lowest) {
    std::size_t stretches = 0;
    for (std::size_t row = 0; row < sums.size(); row += rowsInStretch) {
        lowest[stretches++] = row + rowsInStretch <= sums.size() ? lowestOf(sums.subspan(row, rowsInStretch))
                                                                 : lowestOf(sums.subspan(row));
    }
    const float cheapest = lowestOf(lowest.first(stretches));
    const auto isWorthAStep = [&](float sum) { return sum <= cheapest + jump; };
    const auto endsAmong = [&](std::span<const float> values, int from, int to) {
        to = std::min(to, static_cast<int>(values.size()) - 1);
        while (from < to && !isWorthAStep(values[from])) {
            ++from;
        }
        while (from < to && !isWorthAStep(values[to])) {
            --to;
        }
        return std::pair(from, to);
    };
    const auto [top, bottom] = endsAmong(lowest, 0, static_cast<int>(stretches) - 1);
    const auto [first, last] = endsAmong(sums, top * rowsInStretch, (bottom + 1) * rowsInStretch - 1);
    return {cheapest, first, last};
}

/// Adds to each row's cost the cheapest way there from the column before. `best` is room to work in.
void advance(std::span<float> sums, std::span<const float> before, RowsWorthAStep worth, StepCost step, float slope,
             std::span<float> best) {
    const int rows = static_cast<int>(sums.size());
    const float reach = std::sqrt(step.jump / step.stiffness);
    const float cheapest = worth.cheapest;
    std::ranges::fill(best, cheapest + step.jump);
    for (auto shift = static_cast<int>(std::ceil(slope - reach)); static_cast<float>(shift) <= slope + reach; ++shift) {
        const float toll = priceOf(step, shift, slope);
        const int end = std::min(rows, worth.last + 1 + shift);
#pragma omp simd
        for (int row = std::max(0, worth.first + shift); row < end; ++row) {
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
    std::vector<RowsWorthAStep> worth;
    for (int column = 1; column < columns; ++column) {
        worth.push_back(rowsWorthAStep(total.row(column - 1), step.jump, scratch));
        advance(total.row(column), total.row(column - 1), worth.back(), step, guide[column] - guide[column - 1],
                scratch);
    }

    std::vector<int> path(columns);
    path.back() = lowestRowOf(total.row(columns - 1));
    for (int column = columns - 1; column > 0; --column) {
        const int first = worth[column - 1].first;
        const int count = worth[column - 1].last + 1 - first;
        const std::span<float> before = total.row(column - 1).subspan(first, count);
        const float slope = guide[column] - guide[column - 1];
        const int next = path[column] - first;
#pragma omp simd
        for (int row = 0; row < count; ++row) {
            before[row] += priceOf(step, next - row, slope);
        }
        path[column - 1] = first + lowestRowOf(before);
    }
    return path;
}

} // namespace retinacast
