#pragma once

#include "image/Grid.h"

namespace retinacast {

/// Pixels side by side in one row.
struct Run {
    int row = 0;
    int first = 0;
    int count = 0;

    bool operator==(const Run&) const = default;
};

/// A part of a picture, in a small fraction of a mask's memory.
using Runs = std::vector<Run>;

Runs runsOf(const Mask& mask);
Mask maskOf(const Runs& runs, int rows, int columns);
int pixelsIn(const Runs& runs);

template <class T>
void fill(Grid<T>& grid, const Runs& runs, T value) {
    for (const Run& run : runs) {
        std::fill_n(&grid(run.row, run.first), run.count, value);
    }
}

/// A mask that is kept for long, as each of a patient's visits' is.
class PackedMask {
public:
    PackedMask() = default;
    PackedMask(const Mask& mask) : m_rows(mask.rows()), m_columns(mask.columns()), m_runs(runsOf(mask)) {}
    PackedMask(Runs runs, int rows, int columns) : m_rows(rows), m_columns(columns), m_runs(std::move(runs)) {}

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    int setPixels() const { return pixelsIn(m_runs); }
    const Runs& runs() const { return m_runs; }
    Mask unpacked() const { return maskOf(m_runs, m_rows, m_columns); }

private:
    int m_rows = 0;
    int m_columns = 0;
    Runs m_runs;
};

/// Calls `visit(row, column)`.
void forEachPixelOf(const Runs& runs, const auto& visit) {
    for (const Run& run : runs) {
        for (int column = run.first; column < run.first + run.count; ++column) {
            visit(run.row, column);
        }
    }
}

/// Adds a pixel that comes after all the others, row by row.
inline void append(Runs& runs, int row, int column) {
    if (!runs.empty() && runs.back().row == row && runs.back().first + runs.back().count == column) {
        ++runs.back().count;
    } else {
        runs.push_back({row, column, 1});
    }
}

} // namespace retinacast
