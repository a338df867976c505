#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace retinacast {

/// Stands for an unknown value in every map and line.
inline constexpr float missing = std::numeric_limits<float>::quiet_NaN();

/// A rectangle of values, row by row, with row 0 at the top.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int rows, int columns, T fill = T{}) : m_rows(rows), m_columns(columns), m_values(offset(rows, 0), fill) {}

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    bool empty() const { return m_values.empty(); }
    bool contains(int row, int column) const { return row >= 0 && row < m_rows && column >= 0 && column < m_columns; }

    T& operator()(int row, int column) { return m_values[offset(row, column)]; }
    const T& operator()(int row, int column) const { return m_values[offset(row, column)]; }
    std::span<T> row(int index) { return values().subspan(offset(index, 0), offset(1, 0)); }
    std::span<const T> row(int index) const { return values().subspan(offset(index, 0), offset(1, 0)); }
    std::span<T> values() { return m_values; }
    std::span<const T> values() const { return m_values; }

    bool operator==(const Grid&) const = default;

private:
    std::size_t offset(int row, int column) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(m_columns) + static_cast<std::size_t>(column);
    }

    int m_rows = 0;
    int m_columns = 0;
    std::vector<T> m_values;
};

using GreyImage = Grid<std::uint8_t>;
using Mask = Grid<std::uint8_t>; ///< 0 or 1
using Map = Grid<float>;         ///< NaN where missing

template <class T>
Grid<T> mirroredLeftRight(Grid<T> grid) {
    for (int row = 0; row < grid.rows(); ++row) {
        std::ranges::reverse(grid.row(row));
    }
    return grid;
}

template <class T>
Grid<T> flippedTopBottom(Grid<T> grid) {
    for (int row = 0; row < grid.rows() / 2; ++row) {
        std::ranges::swap_ranges(grid.row(row), grid.row(grid.rows() - 1 - row));
    }
    return grid;
}

template <class T>
Grid<T> transposed(const Grid<T>& grid) {
    Grid<T> result(grid.columns(), grid.rows());
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            result(column, row) = grid(row, column);
        }
    }
    return result;
}

/// The grid with `function` applied to each value.
template <class T, class Function>
auto transformed(const Grid<T>& grid, Function function) {
    Grid<std::invoke_result_t<Function, T>> result(grid.rows(), grid.columns());
    std::ranges::transform(grid.values(), result.values().begin(), function);
    return result;
}

} // namespace retinacast
