#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>

namespace retinacast {

/// A weighted linear least-squares problem in a few unknowns, held as its normal equations.
template <std::size_t Unknowns>
class LeastSquares {
public:
    using Vector = std::array<double, Unknowns>;

    /// Asks that `terms` · unknowns be `value`.
    void add(const Vector& terms, double value, double weight = 1) {
        for (std::size_t row = 0; row < Unknowns; ++row) {
            for (std::size_t column = 0; column < Unknowns; ++column) {
                m_matrix[row][column] += weight * terms[row] * terms[column];
            }
            m_right[row] += weight * terms[row] * value;
        }
    }

    /// Nothing when the equations leave an unknown open.
    std::optional<Vector> solution() const { return solve(m_right); }

    /// The variance of `terms` · solution if each weight is the inverse of its value's variance.
    std::optional<double> varianceOf(const Vector& terms) const {
        return solve(terms).transform([&](const Vector& solved) { return dot(terms, solved); });
    }

    static double dot(const Vector& a, const Vector& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    }

private:
    /// Gauss–Jordan; a positive definite matrix needs no pivoting.
    std::optional<Vector> solve(Vector right) const {
        auto matrix = m_matrix;
        for (std::size_t pivot = 0; pivot < Unknowns; ++pivot) {
            if (std::isnan(matrix[pivot][pivot]) || matrix[pivot][pivot] <= 1e-10 * m_matrix[pivot][pivot]) {
                return std::nullopt;
            }
            for (std::size_t row = 0; row < Unknowns; ++row) {
                const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
                for (std::size_t column = pivot; column < Unknowns; ++column) {
                    matrix[row][column] -= factor * matrix[pivot][column];
                }
                right[row] -= factor * right[pivot];
            }
        }
        for (std::size_t row = 0; row < Unknowns; ++row) {
            right[row] /= matrix[row][row];
        }
        return right;
    }

    std::array<Vector, Unknowns> m_matrix{};
    Vector m_right{};
};

} // namespace retinacast
