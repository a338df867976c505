#include "registration/Matching.h"

#include "base/Parallel.h"
#include "registration/Junctions.h"
#include "registration/Refinement.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr int patchRadius = 16; // pixels of the vessels
constexpr int reach = 9;
constexpr float leastCorrelation = 0.25F;
constexpr std::size_t mostJunctions = 120;

/// The correlation of a round patch of `fixed` with `moving`, for each shift.
Map correlationsAround(const Grid<Ridge>& fixed, const Grid<Ridge>& moving, Point centre) {
    const int middleRow = static_cast<int>(std::lround(centre.y));
    const int middleColumn = static_cast<int>(std::lround(centre.x));
    constexpr int margin = patchRadius + reach;
    Map reals(2 * margin + 1, 2 * margin + 1); // apart, so that the sums below are vectorised
    Map imaginaries = reals;
    for (int row = 0; row < reals.rows(); ++row) {
        for (int column = 0; column < reals.columns(); ++column) {
            const Ridge ridge =
                nearestValue(moving, pixelAt(middleRow + row - margin, middleColumn + column - margin), {});
            reals(row, column) = ridge.real();
            imaginaries(row, column) = ridge.imag();
        }
    }
    Map products(2 * reach + 1, 2 * reach + 1);
    Map energies = products;
    float energy = 0;
    for (int v = -patchRadius; v <= patchRadius; ++v) {
        for (int u = -patchRadius; u <= patchRadius; ++u) {
            const float weight = 1 - static_cast<float>(u * u + v * v) / (patchRadius * patchRadius);
            if (weight <= 0) {
                continue;
            }
            const Ridge own = nearestValue(fixed, pixelAt(middleRow + v, middleColumn + u), {});
            energy += weight * std::norm(own);
            for (int row = 0; row < products.rows(); ++row) {
                const float* real = &reals(row + v + patchRadius, u + patchRadius);
                const float* imaginary = &imaginaries(row + v + patchRadius, u + patchRadius);
                float* productsOfRow = products.row(row).data();
                float* energiesOfRow = energies.row(row).data();
#pragma omp simd
                for (int column = 0; column < 2 * reach + 1; ++column) {
                    productsOfRow[column] += weight * (own.real() * real[column] + own.imag() * imaginary[column]);
                    energiesOfRow[column] +=
                        weight * (real[column] * real[column] + imaginary[column] * imaginary[column]);
                }
            }
        }
    }
    std::ranges::transform(products.values(), energies.values(), products.values().begin(),
                           [=](float product, float other) { return product / (std::sqrt(energy * other) + 1e-3F); });
    return products;
}

struct Peak {
    Point shift;
    float height = 0;
};

/// Along a straight vessel the correlation is flat, so a slight pull towards the expected place decides there.
/// Nothing when the peak is low, or at the edge of the search.
std::optional<Peak> peakOf(Map scores) {
    constexpr float pullPerSquarePixel = 0.003F;
    for (int row = 0; row < scores.rows(); ++row) {
        for (int column = 0; column < scores.columns(); ++column) {
            const int squared = (row - reach) * (row - reach) + (column - reach) * (column - reach);
            scores(row, column) -= pullPerSquarePixel * static_cast<float>(squared);
        }
    }
    const auto index = static_cast<int>(std::ranges::max_element(scores.values()) - scores.values().begin());
    const int row = index / scores.columns();
    const int column = index % scores.columns();
    const float top = scores(row, column);
    if (top < leastCorrelation || std::abs(row - reach) == reach || std::abs(column - reach) == reach) {
        return std::nullopt;
    }
    const auto between = [=](float before, float after) {
        return 0.5 * (after - before) / (2 * top - before - after + 1e-9);
    };
    return Peak{{column - reach + between(scores(row, column - 1), scores(row, column + 1)),
                 row - reach + between(scores(row - 1, column), scores(row + 1, column))},
                top};
}

} // namespace

std::vector<JunctionMatch> matchJunctions(const Vessels& fixed, const Vessels& moving, const Affine& fixedToMoving) {
    if (fixed.isSparse() && !moving.isSparse()) { // junctions are found better in the sharper picture
        std::vector<JunctionMatch> matches = matchJunctions(moving, fixed, fixedToMoving.inverse());
        for (JunctionMatch& match : matches) {
            std::swap(match.pair.fixed, match.pair.moving);
        }
        return matches;
    }
    const Grid<Ridge> movingRidges = ridgesOnFixed(fixed, moving, fixedToMoving);
    std::vector<Junction> junctions = findJunctions(fixed);
    std::erase_if(junctions, [&](const Junction& junction) {
        return nearestValue(moving.usable, fixedToMoving(junction.position), {}) == 0;
    });
    std::vector<std::optional<Peak>> peaks(std::min(junctions.size(), mostJunctions));
    parallelFor(static_cast<int>(peaks.size()), [&](int index) {
        const auto place = static_cast<std::size_t>(index);
        peaks[place] = peakOf(correlationsAround(fixed.ridges, movingRidges, junctions[place].position));
    });
    std::vector<JunctionMatch> matches;
    for (const auto& [junction, peak] : std::views::zip(junctions, peaks)) {
        if (peak && covers(moving.usable, fixedToMoving(junction.position + peak->shift))) {
            const double firmness = junction.firmness / (junction.firmness + 1);
            matches.push_back({{junction.position, fixedToMoving(junction.position + peak->shift)},
                               length(peak->shift) * vesselPixelUm,
                               peak->height * firmness * (junction.arms >= 3 ? 1 : 0.4)});
        }
    }
    return matches;
}

std::vector<Landmark> wellSpread(std::vector<JunctionMatch> matches, std::size_t count) {
    constexpr double farEnough = 3000 / vesselPixelUm;
    std::vector<Landmark> chosen;
    const auto worth = [&](const JunctionMatch& match) {
        double nearest = farEnough;
        for (const Landmark& other : chosen) {
            nearest = std::min(nearest, length(other.fixed - match.pair.fixed));
        }
        return nearest * match.quality;
    };
    while (chosen.size() < count && !matches.empty()) {
        const auto best = std::ranges::max_element(matches, {}, worth);
        chosen.push_back(best->pair);
        matches.erase(best);
    }
    constexpr double lineHeight = 2000 / vesselPixelUm;
    std::ranges::sort(chosen, {},
                      [](const Landmark& l) { return std::pair(std::floor(l.fixed.y / lineHeight), l.fixed.x); });
    return chosen;
}

} // namespace retinacast
