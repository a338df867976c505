#include "lesions/Runs.h"

namespace retinacast {

Runs runsOf(const Mask& mask) {
    Runs runs;
    for (int row = 0; row < mask.rows(); ++row) {
        for (int column = 0; column < mask.columns(); ++column) {
            if (mask(row, column) != 0) {
                append(runs, row, column);
            }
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
