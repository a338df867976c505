#include "registration/Search.h"

#include "base/Parallel.h"

#include <numbers>
#include <utility>

namespace retinacast {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr int turnSteps = 6; // each way
constexpr double turnStep = 3 * degree;
constexpr int scaleSteps = 4;
constexpr double scaleStep = 1.05;
constexpr double angleTolerance = 12 * degree;
constexpr int cellPixels = 4;
constexpr std::size_t placementCount = 12;

struct Voter {
    Point position;
    double angle = 0; ///< of the normal, 0 to π
    float weight = 0;
};

/// The strongest point of each cell, and of those only the strongest, so that time does not depend on the clutter.
std::vector<Voter> votersOf(const Vessels& vessels) {
    constexpr double perMm2 = 16;
    std::vector<VesselPoint> points = vessels.centreLines;
    std::ranges::stable_sort(points, std::greater(), &VesselPoint::strength);
    const double areaMm2 = static_cast<double>(vessels.usable.values().size()) * vesselPixelSize.areaMm2();
    const auto most = static_cast<std::size_t>(std::clamp(perMm2 * areaMm2, 600.0, 2500.0));
    Mask taken(vessels.usable.rows() / cellPixels + 1, vessels.usable.columns() / cellPixels + 1);
    std::vector<Voter> voters;
    for (const VesselPoint& point : points) {
        auto& cell =
            taken(static_cast<int>(point.position.y / cellPixels), static_cast<int>(point.position.x / cellPixels));
        if (std::exchange(cell, 1) == 0 && voters.size() < most) {
            const double angle = std::atan2(point.normal.y, point.normal.x);
            voters.push_back({point.position, angle < 0 ? angle + std::numbers::pi : angle, point.strength});
        }
    }
    return voters;
}

/// Sorted by angle and repeated half a turn up and down, so that any range of angles is one stretch.
std::vector<Voter> byAngle(const std::vector<Voter>& voters) {
    std::vector<Voter> all;
    for (const double halfTurns : {-1, 0, 1}) {
        for (Voter voter : voters) {
            voter.angle += halfTurns * std::numbers::pi;
            all.push_back(voter);
        }
    }
    std::ranges::stable_sort(all, {}, &Voter::angle);
    return all;
}

struct Placement {
    Affine fixedToMoving;
    float votes = 0;
};

/// Every two points of like direction vote for the shift that would join them.
Placement bestShift(const std::vector<Voter>& fixed, const std::vector<Voter>& moving, Point movingExtent, double turn,
                    double scale) {
    Affine placed{scale * std::cos(turn), -scale * std::sin(turn), 0,
                  scale * std::sin(turn), scale * std::cos(turn),  0};
    Point least = placed(fixed.front().position);
    Point most = least;
    for (const Voter& voter : fixed) {
        const Point p = placed(voter.position);
        least = {std::min(least.x, p.x), std::min(least.y, p.y)};
        most = {std::max(most.x, p.x), std::max(most.y, p.y)};
    }
    const Point span = (movingExtent + most - least) * (1.0 / cellPixels);
    Map votes(static_cast<int>(span.y) + 2, static_cast<int>(span.x) + 2);
    for (const Voter& voter : fixed) {
        const Point origin = placed(voter.position) - most;
        auto partner = std::ranges::lower_bound(moving, voter.angle + turn - angleTolerance, {}, &Voter::angle);
        for (; partner != moving.end() && partner->angle < voter.angle + turn + angleTolerance; ++partner) {
            const Point cell = (partner->position - origin) * (1.0 / cellPixels);
            votes(static_cast<int>(cell.y), static_cast<int>(cell.x)) += voter.weight * partner->weight;
        }
    }
    float best = 0;
    for (int row = 1; row < votes.rows(); ++row) {
        for (int column = 1; column < votes.columns(); ++column) {
            const float sum =
                votes(row, column) + votes(row, column - 1) + votes(row - 1, column) + votes(row - 1, column - 1);
            if (sum > best) {
                best = sum;
                placed.tx = column * cellPixels - most.x;
                placed.ty = row * cellPixels - most.y;
            }
        }
    }
    return {placed, best};
}

} // namespace

std::vector<Affine> searchPlacements(const Vessels& fixed, const Vessels& moving, const Progress& progress) {
    if (fixed.centreLines.empty() || moving.centreLines.empty()) {
        return {};
    }
    const std::vector<Voter> fixedVoters = votersOf(fixed);
    const std::vector<Voter> movingVoters = byAngle(votersOf(moving));
    constexpr int turns = 2 * turnSteps + 1;
    constexpr int trials = turns * (2 * scaleSteps + 1);
    std::vector<Placement> placements(trials);
    parallelFor(
        trials,
        [&](int trial) {
            const int scaleIndex = trial / turns - scaleSteps;
            placements[static_cast<std::size_t>(trial)] =
                bestShift(fixedVoters, movingVoters, pixelAt(moving.usable.rows(), moving.usable.columns()),
                          (trial % turns - turnSteps) * turnStep, std::pow(scaleStep, scaleIndex));
        },
        progress);
    std::ranges::stable_sort(placements, std::greater(), &Placement::votes);

    // The first few may be near one another, in case one of them settles badly; the rest are rivals from elsewhere.
    std::vector<Affine> chosen;
    for (const Placement& placement : placements) {
        const double apartUm = chosen.size() < 4 ? 0 : 600;
        const auto isNear = [&](const Affine& other) {
            return separationUm(other, placement.fixedToMoving, fixed) < apartUm;
        };
        if (chosen.size() < placementCount && std::ranges::none_of(chosen, isNear)) {
            chosen.push_back(placement.fixedToMoving);
        }
    }
    return chosen;
}

double separationUm(const Affine& first, const Affine& second, const Vessels& fixed) {
    double sum = 0;
    for (const VesselPoint& point : fixed.centreLines) {
        sum += length(first(point.position) - second(point.position));
    }
    return sum * vesselPixelUm / static_cast<double>(fixed.centreLines.size());
}

} // namespace retinacast
