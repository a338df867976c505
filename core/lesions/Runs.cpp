#include "lesions/Runs.h"

namespace retinacast {

Runs runsOf(const Mask& mask) {
    Runs runs;
    for (int row = 0; row < mask.rows(); ++row) {
        const auto values = mask.row(row);
        const auto isSet = [](std::uint8_t value) { return value != 0; };
        for (auto first = std::ranges::find_if(values, isSet); first != values.end();) {
            const auto end = std::find(first, values.end(), std::uint8_t{0});
            runs.push_back({row, static_cast<int>(first - values.begin()), static_cast<int>(end - first)});
            first = std::find_if(end, values.end(), isSet);
        }
    }
    return runs;
}

Mask maskOf(const Runs& runs, int rows, int columns) {
    Mask mask(rows, columns);
    fill(mask, runs, std::uint8_t{1});
    return mask;
}

int pixelsIn(const Runs& runs) {
    return std::ranges::fold_left(runs, 0, [](int sum, const Run& run) { return sum + run.count; });
}

} // namespace retinacast
