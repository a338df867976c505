#include "registration/Junctions.h"

#include "base/Parallel.h"
#include "registration/LeastSquares.h"

#include <bitset>
#include <numbers>

namespace retinacast {
namespace {

constexpr int junctionReach = 11; // pixels of the vessels
constexpr double leastFirmness = 0.3;

using Neighbours = std::vector<const VesselPoint*>;

Neighbours around(const Grid<const VesselPoint*>& index, Point centre) {
    Neighbours found;
    const int middleRow = static_cast<int>(std::lround(centre.y));
    const int middleColumn = static_cast<int>(std::lround(centre.x));
    for (int row = middleRow - junctionReach; row <= middleRow + junctionReach; ++row) {
        for (int column = middleColumn - junctionReach; column <= middleColumn + junctionReach; ++column) {
            if (index.contains(row, column) && index(row, column) != nullptr &&
                length(index(row, column)->position - centre) <= junctionReach) {
                found.push_back(index(row, column));
            }
        }
    }
    return found;
}

/// Förstner's point: the one nearest to all the tangents. Tangents that pass `guess` by more than `miss` count less.
std::optional<Junction> meetingPoint(const Neighbours& points, Point guess, double miss) {
    LeastSquares<2> tangents;
    double total = 0;
    Ridge bias;
    for (const VesselPoint* point : points) {
        const double offset = dot(point->normal, point->position - guess);
        const double weight = point->strength * std::exp(-offset * offset / (2 * miss * miss));
        tangents.add({point->normal.x, point->normal.y}, offset, weight);
        total += weight;
        bias += ridgeAcross(point->normal) * static_cast<float>(weight);
    }
    const double firmness = (total - std::abs(bias)) / 2; // the smaller eigenvalue of the normal equations
    const auto shift = tangents.solution();
    if (!shift || firmness < leastFirmness || std::hypot((*shift)[0], (*shift)[1]) > junctionReach) {
        return std::nullopt;
    }
    return Junction{guess + Point{(*shift)[0], (*shift)[1]}, 0, firmness};
}

/// Counts the separate directions in which lines lead away.
int armsOf(const Neighbours& points, Point centre) {
    constexpr std::size_t sectors = 24;
    std::bitset<sectors> taken;
    for (const VesselPoint* point : points) {
        const Point away = point->position - centre;
        if (length(away) > 0.55 * junctionReach && std::abs(dot(point->normal, away)) < 0.5 * length(away)) {
            const double turn = std::atan2(away.y, away.x) / (2 * std::numbers::pi) + 1;
            taken.set(static_cast<std::size_t>(turn * sectors) % sectors);
        }
    }
    return static_cast<int>((taken & ~(taken << 1 | taken >> (sectors - 1))).count());
}

} // namespace

std::vector<Junction> findJunctions(const Vessels& vessels) {
    Grid<const VesselPoint*> index(vessels.ridges.rows(), vessels.ridges.columns());
    for (const VesselPoint& point : vessels.centreLines) {
        if (covers(index, point.position)) {
            index(static_cast<int>(std::floor(point.position.y + 0.5)),
                  static_cast<int>(std::floor(point.position.x + 0.5))) = &point;
        }
    }
    constexpr std::size_t pointsPerStart = 3;
    std::vector<Junction> candidates((vessels.centreLines.size() + pointsPerStart - 1) / pointsPerStart);
    parallelFor(static_cast<int>(candidates.size()), [&](std::size_t start) {
        std::optional<Junction> junction = Junction{vessels.centreLines[start * pointsPerStart].position};
        for (const double miss : {6.0, 2.5, 1.5}) {
            if (junction) {
                junction = meetingPoint(around(index, junction->position), junction->position, miss);
            }
        }
        if (junction && nearestValue(vessels.usable, junction->position, {}) != 0) {
            junction->arms = armsOf(around(index, junction->position), junction->position);
            candidates[start] = *junction; // a start that finds none keeps 0 arms, and is dropped below
        }
    });
    std::ranges::stable_sort(candidates, std::greater(), &Junction::firmness);
    std::vector<Junction> junctions;
    for (const Junction& candidate : candidates) {
        const auto isSame = [&](const Junction& kept) {
            return length(kept.position - candidate.position) < junctionReach;
        };
        if (candidate.arms >= 2 && std::ranges::none_of(junctions, isSame)) {
            junctions.push_back(candidate);
        }
    }
    return junctions;
}

std::vector<Point> findBranchings(const Vessels& vessels) {
    std::vector<Point> branchings;
    for (const Junction& junction : findJunctions(vessels)) {
        if (junction.arms >= 3) {
            branchings.push_back(vessels.fromPicture.inverse()(junction.position));
        }
    }
    return branchings;
}

} // namespace retinacast
