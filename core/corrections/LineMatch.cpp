#include "corrections/LineMatch.h"

#include "image/Quantile.h"

namespace retinacast {
namespace {

constexpr int stripCount = 12;
constexpr double speckleUm = 25;     // averaged to each side
constexpr double tissueUm = 70;      // compared above and below the line
constexpr double shapeChangeUm = 50; // how far the line may differ once the eye's movement is undone
constexpr double sidewaysUm = 160;   // the largest sideways movement looked for
constexpr double sidewaysStepUm = 20;
constexpr double sidewaysCost = 0.02;  // of likeness at the largest movement, so that a flat retina is not shifted
constexpr double bendCostPerRow = 0.3; // in A-scans of perfect likeness
constexpr double leastLikeness = 0.5;

int steps(double lengthUm, double spacingUm) {
    return std::max(1, static_cast<int>(std::lround(lengthUm / spacingUm)));
}

/// [A-scan, row]: the mean of the valid pixels within `reach` A-scans.
Map smoothedColumns(const BScan& bscan, int reach) {
    Map columns(bscan.grey.columns(), bscan.grey.rows());
    for (int row = 0; row < columns.columns(); ++row) {
        float sum = 0;
        float count = 0;
        const auto add = [&](int ascan, float weight) {
            if (bscan.grey.contains(row, ascan) && bscan.isValid(row, ascan)) {
                sum += weight * bscan.grey(row, ascan);
                count += weight;
            }
        };
        for (int ascan = -reach; ascan < columns.rows(); ++ascan) {
            add(ascan + reach, 1);
            add(ascan - reach - 1, -1);
            if (ascan >= 0) {
                columns(ascan, row) = count > 0 ? sum / count : missing;
            }
        }
    }
    return columns;
}

/// The correlation of a[first..last] with b moved up by `offset`; 0 when less than half of it can be compared.
double likeness(std::span<const float> a, std::span<const float> b, int first, int last, int offset) {
    double n = 0, sumA = 0, sumB = 0, sumAA = 0, sumBB = 0, sumAB = 0;
    const int size = static_cast<int>(a.size());
    for (int row = std::max({first, 0, -offset}); row <= std::min({last, size - 1, size - 1 - offset}); ++row) {
        const int other = row + offset;
        const double x = a[static_cast<std::size_t>(row)];
        const double y = b[static_cast<std::size_t>(other)];
        if (!std::isnan(x + y)) {
            n += 1;
            sumA += x;
            sumB += y;
            sumAA += x * x;
            sumBB += y * y;
            sumAB += x * y;
        }
    }
    const double spread = (n * sumAA - sumA * sumA) * (n * sumBB - sumB * sumB);
    return 2 * n > last - first && spread > 0 ? (n * sumAB - sumA * sumB) / std::sqrt(spread) : 0;
}

/// How many rows the retina has moved down, as a straight line over the A-scans.
struct Movement {
    double rows = 0;
    double tilt = 0;

    int at(int ascan) const { return static_cast<int>(std::lround(rows + tilt * ascan)); }
};

/// Matches strips of the whole depth, then fits by medians so that a lesion in a few of them does not count.
Movement axialMovement(const BScan& from, const BScan& to) {
    const int ascans = from.grey.columns();
    const int rows = from.grey.rows();
    const Map before = smoothedColumns(from, ascans / stripCount / 2);
    const Map after = smoothedColumns(to, ascans / stripCount / 2);
    std::vector<Point> moves;
    for (int strip = 0; strip < stripCount; ++strip) {
        const int ascan = (2 * strip + 1) * ascans / (2 * stripCount);
        std::pair best{0.0, 0};
        for (int offset = -rows / 3; offset <= rows / 3; ++offset) {
            best = std::max(best, {likeness(before.row(ascan), after.row(ascan), 0, rows - 1, offset), offset});
        }
        if (best.first > 0) {
            moves.push_back({static_cast<double>(ascan), static_cast<double>(best.second)});
        }
    }
    std::vector<double> tilts;
    for (const Point a : moves) {
        for (const Point b : moves) {
            if (a.x < b.x) {
                tilts.push_back((b.y - a.y) / (b.x - a.x));
            }
        }
    }
    if (tilts.empty()) {
        return {};
    }
    const double tilt = rankedValue(tilts, 0.5);
    std::vector<double> offsets;
    offsets.reserve(moves.size());
    for (const Point move : moves) {
        offsets.push_back(move.y - tilt * move.x);
    }
    return {rankedValue(offsets, 0.5), tilt};
}

struct Path {
    double gain = 0;
    std::vector<int> choices;
};

/// One column per row of `gains`, with the greatest sum less the cost of changing column.
Path bestPath(Map gains) {
    Grid<int> cameFrom(gains.rows(), gains.columns());
    for (int step = 1; step < gains.rows(); ++step) {
        for (int choice = 0; choice < gains.columns(); ++choice) {
            std::pair best{gains(step - 1, choice), choice};
            for (int from = std::max(0, choice - 2); from <= std::min(gains.columns() - 1, choice + 2); ++from) {
                const auto bend = static_cast<float>(bendCostPerRow * (from - choice) * (from - choice));
                best = std::max(best, {gains(step - 1, from) - bend, from});
            }
            gains(step, choice) += best.first;
            cameFrom(step, choice) = best.second;
        }
    }
    const std::span ends = gains.row(gains.rows() - 1);
    const auto end = std::ranges::max_element(ends);
    Path path{*end, std::vector<int>(static_cast<std::size_t>(gains.rows()))};
    for (int step = gains.rows() - 1, choice = static_cast<int>(end - ends.begin()); step >= 0; --step) {
        path.choices[static_cast<std::size_t>(step)] = choice;
        choice = cameFrom(step, choice);
    }
    return path;
}

/// Whole-row offsets would show as steps in the line.
float meanAround(const std::vector<int>& values, int index, int reach) {
    const int first = std::max(0, index - reach);
    const int end = std::min(static_cast<int>(values.size()), index + reach + 1);
    const int sum = std::ranges::fold_left(values.begin() + first, values.begin() + end, 0, std::plus());
    return static_cast<float>(sum) / static_cast<float>(end - first);
}

} // namespace

std::optional<LineMatch> matchLine(const BScan& from, const BScan& to, const ScanSpacing& spacing, int first,
                                   std::span<const float> depths) {
    const int speckle = steps(speckleUm, spacing.lateralUm);
    const int tissue = steps(tissueUm, spacing.axialUm);
    const int change = steps(shapeChangeUm, spacing.axialUm);
    const int stride = steps(sidewaysStepUm, spacing.lateralUm);
    const int widest = steps(sidewaysUm, spacing.lateralUm) / stride * stride;
    const int count = static_cast<int>(depths.size());
    if (count == 0) {
        return std::nullopt;
    }
    const Map before = smoothedColumns(from, speckle);
    const Map after = smoothedColumns(to, speckle);
    const Movement movement = axialMovement(from, to);

    std::optional<LineMatch> match;
    double bestLikeness = leastLikeness;
    for (int shift = -widest; shift <= widest; shift += stride) {
        Map gains(count, 2 * change + 1);
        int compared = 0;
        for (int index = 0; index < count; ++index) {
            const int ascan = first + index;
            const float depth = depths[static_cast<std::size_t>(index)];
            if (std::isnan(depth) || !after.contains(ascan + shift, 0)) {
                continue;
            }
            ++compared;
            const auto row = static_cast<int>(std::lround(depth));
            for (int offset = movement.at(ascan) - change; float& gain : gains.row(index)) {
                gain = static_cast<float>(
                    likeness(before.row(ascan), after.row(ascan + shift), row - tissue, row + tissue, offset++));
            }
        }
        Path path = bestPath(std::move(gains));
        const double score = path.gain / std::max(compared, 1) - sidewaysCost * std::abs(shift) / std::max(widest, 1);
        if (score <= bestLikeness) {
            continue;
        }
        bestLikeness = score;
        for (int ascan = first; int& choice : path.choices) {
            choice += movement.at(ascan++) - change;
        }
        match = {shift, {depths.begin(), depths.end()}};
        for (int index = 0; float& depth : match->depths) {
            depth += meanAround(path.choices, index++, 2 * speckle);
        }
    }
    return match;
}

} // namespace retinacast
