#include "registration/Refinement.h"

#include "registration/LeastSquares.h"

#include <utility>

namespace retinacast {
namespace {

using Equations = LeastSquares<6>;

constexpr std::array reaches{9, 9, 7, 6, 5, 4, 4, 3, 3, 3}; // pixels searched to each side, round by round
constexpr std::size_t fewestPulls = 40;

/// The ridge that adds this transform's turn to another's direction.
Ridge turnOf(const Affine& transform) {
    const Point turn{transform.a + transform.d, transform.c - transform.b};
    return ridgeAcross(turn * (1 / length(turn)));
}

Affine changed(const Affine& m, const Affine& by, double times) {
    return {m.a + times * by.a, m.b + times * by.b, m.tx + times * by.tx,
            m.c + times * by.c, m.d + times * by.d, m.ty + times * by.ty};
}

/// A fixed point should move along `normal`, by `offset` moving pixels.
struct Pull {
    Point from;
    Point normal;
    double offset = 0;
    double weight = 0;

    Equations::Vector terms() const {
        return {normal.x * from.x, normal.x * from.y, normal.x, normal.y * from.x, normal.y * from.y, normal.y};
    }
};

[[gnu::flatten]] std::optional<Pull> pullOn(const VesselPoint& point, const Vessels& moving, const Affine& transform,
                                            int reach) {
    const Point centre = transform(point.position);
    const Point along = transform(point.position + perpendicular(point.normal)) - centre;
    const Point normal = perpendicular(along) * (1 / length(along));
    const Ridge direction = ridgeAcross(normal);
    const auto responseAt = [&](int step) {
        return agreement(direction, valueAt(moving.ridges, centre + normal * step, {}));
    };
    std::optional<Pull> best;
    float before = responseAt(-reach - 1);
    float here = responseAt(-reach);
    for (int step = -reach; step <= reach; ++step) {
        const float after = responseAt(step + 1);
        if (here > 0.15F && here > before && here >= after) {
            const double offset = step + 0.5 * (after - before) / (2 * here - before - after);
            const double nearness = 1 - std::pow(offset / (reach + 1), 2); // Tukey's biweight
            const double weight = point.strength * here * nearness * nearness;
            if (!best || weight > best->weight) {
                best = Pull{point.position, normal, offset, weight};
            }
        }
        before = std::exchange(here, after);
    }
    return best;
}

std::vector<Pull> pullsOn(const Vessels& fixed, const Vessels& moving, const Affine& transform, int reach) {
    // Far from the answer a share of the points is enough.
    const std::size_t stride = 1 + fixed.centreLines.size() / (reach > reaches.back() ? 1200 : 6000);
    std::vector<Pull> pulls;
    for (std::size_t index = 0; index < fixed.centreLines.size(); index += stride) {
        if (const auto pull = pullOn(fixed.centreLines[index], moving, transform, reach)) {
            pulls.push_back(*pull);
        }
    }
    return pulls;
}

Equations equationsOf(const std::vector<Pull>& pulls) {
    Equations equations;
    for (const Pull& pull : pulls) {
        equations.add(pull.terms(), pull.offset, pull.weight);
    }
    return equations;
}

double uncertaintyUm(const std::vector<Pull>& pulls, const Vessels& fixed, const Vessels& moving,
                     const Affine& transform) {
    constexpr double pointsThatErrTogether = 15;
    constexpr int spacing = 16;
    double squares = 0;
    double weights = 0;
    for (const Pull& pull : pulls) {
        squares += pull.weight * pull.offset * pull.offset;
        weights += pull.weight;
    }
    const Equations equations = equationsOf(pulls);
    constexpr double unknown = std::numeric_limits<double>::infinity();
    double variance = 0;
    int places = 0;
    for (int row = 0; row < fixed.usable.rows(); row += spacing) {
        for (int column = 0; column < fixed.usable.columns(); column += spacing) {
            if (const Point place = pixelAt(row, column); covers(moving.usable, transform(place))) {
                variance += equations.varianceOf(Pull{place, {1, 0}}.terms()).value_or(unknown) +
                            equations.varianceOf(Pull{place, {0, 1}}.terms()).value_or(unknown);
                ++places;
            }
        }
    }
    return places == 0 ? unknown
                       : vesselPixelUm * std::sqrt(pointsThatErrTogether * squares / weights * variance / places);
}

/// The correlation after limiting both sides softly, so that many faint vessels outweigh one wide one.
double limitedCorrelation(const std::vector<Point>& pairs) {
    Point knee;
    for (const Point pair : pairs) {
        knee = knee + Point{std::abs(pair.x), std::abs(pair.y)} * (6 / static_cast<double>(pairs.size()));
    }
    double product = 0;
    Point energy;
    for (const Point pair : pairs) {
        const Point limited{pair.x / (knee.x + std::abs(pair.x) + 1e-9), pair.y / (knee.y + std::abs(pair.y) + 1e-9)};
        product += limited.x * limited.y;
        energy = energy + Point{limited.x * limited.x, limited.y * limited.y};
    }
    return product / (std::sqrt(energy.x * energy.y) + 1e-9);
}

/// Compares the narrow dips along lines across both pictures. On an en face map the lines are its B-scans.
double detailCorrelation(const Vessels& fixed, const Vessels& moving, const Affine& transform) {
    const double rowPixels = fixed.rowStepUm / vesselPixelUm;
    const double linePixels = rowPixels * std::ceil(80 / fixed.rowStepUm);
    std::vector<Point> line(static_cast<std::size_t>(fixed.contrast.columns())); // x is fixed and y is moving
    const auto around = [&](std::size_t at) { return line[at - 1] + line[at] * 2 + line[at + 1]; };
    std::vector<Point> dips;
    for (int index = 0; index * linePixels < fixed.contrast.rows(); ++index) {
        for (Point place{0, index * linePixels + (rowPixels - 1) / 2}; Point& both : line) {
            both = {valueAt(fixed.contrast, place, missing), valueAt(moving.contrast, transform(place), missing)};
            ++place.x;
        }
        for (std::size_t at = 4; at + 4 < line.size(); ++at) {
            if (const Point dip = around(at - 3) + around(at + 3) - around(at) * 2; !std::isnan(dip.x + dip.y)) {
                dips.push_back(dip);
            }
        }
    }
    return limitedCorrelation(dips);
}

[[gnu::flatten]] Alignment scored(const Vessels& fixed, const Vessels& moving, const Affine& transform) {
    constexpr int spacing = 2;
    const Ridge turn = turnOf(transform);
    double product = 0;
    double fixedEnergy = 0;
    double movingEnergy = 0;
    int shared = 0;
    for (int row = 0; row < fixed.usable.rows(); row += spacing) {
        for (int column = 0; column < fixed.usable.columns(); column += spacing) {
            const Point there = transform(pixelAt(row, column));
            if (fixed.usable(row, column) != 0 && nearestValue(moving.usable, there, {}) != 0) {
                const Ridge other = valueAt(moving.ridges, there, {});
                product += agreement(fixed.ridges(row, column) * turn, other);
                fixedEnergy += std::norm(fixed.ridges(row, column));
                movingEnergy += std::norm(other);
                ++shared;
            }
        }
    }
    const double rootArea = std::sqrt(shared * spacing * spacing * vesselPixelSize.areaMm2());
    return {transform, rootArea * product / (std::sqrt(fixedEnergy * movingEnergy) + 1e-9),
            rootArea * detailCorrelation(fixed, moving, transform)};
}

} // namespace

std::optional<Alignment> refineAlignment(const Vessels& fixed, const Vessels& moving, Affine fixedToMoving) {
    std::vector<Pull> pulls;
    for (const int reach : reaches) {
        pulls = pullsOn(fixed, moving, fixedToMoving, reach);
        const auto change = equationsOf(pulls).solution();
        if (pulls.size() < fewestPulls || !change) {
            return std::nullopt;
        }
        const auto [a, b, tx, c, d, ty] = *change;
        fixedToMoving = changed(fixedToMoving, {a, b, tx, c, d, ty}, 1);
    }
    Alignment alignment = scored(fixed, moving, fixedToMoving);

    alignment.uncertaintyUm = uncertaintyUm(pulls, fixed, moving, fixedToMoving);
    return alignment;
}

Alignment polished(const Vessels& fixed, const Vessels& moving, Alignment alignment) {
    // Each move shifts the whole picture, or one edge against the opposite one, by about a pixel.
    const double across = 1.0 / fixed.usable.columns();
    const double down = 1.0 / fixed.usable.rows();
    const std::array<Affine, 10> moves{{{0, 0, 1, 0, 0, 0},
                                        {0, 0, 0, 0, 0, 1},
                                        {across, 0, 0, 0, 0, 0},
                                        {across, 0, -1, 0, 0, 0},
                                        {0, down, 0, 0, 0, 0},
                                        {0, down, -1, 0, 0, 0},
                                        {0, 0, 0, across, 0, 0},
                                        {0, 0, 0, across, 0, -1},
                                        {0, 0, 0, 0, down, 0},
                                        {0, 0, 0, 0, down, -1}}};
    const double uncertainty = alignment.uncertaintyUm;
    for (const double size : {8.0, 5.0, 3.0, 3.0, 1.5, 1.5, 0.7}) {
        for (const Affine& move : moves) {
            for (const double step : {size, -size}) {
                const Alignment tried = scored(fixed, moving, changed(alignment.fixedToMoving, move, step));
                alignment = tried.evidence() > alignment.evidence() ? tried : alignment;
            }
        }
    }
    alignment.uncertaintyUm = uncertainty;
    return alignment;
}

Grid<Ridge> ridgesOnFixed(const Vessels& fixed, const Vessels& moving, const Affine& fixedToMoving) {
    const Ridge turnBack = std::conj(turnOf(fixedToMoving));
    Grid<Ridge> ridges(fixed.ridges.rows(), fixed.ridges.columns());
    for (int row = 0; row < ridges.rows(); ++row) {
        for (int column = 0; column < ridges.columns(); ++column) {
            ridges(row, column) = valueAt(moving.ridges, fixedToMoving(pixelAt(row, column)), {}) * turnBack;
        }
    }
    return ridges;
}

} // namespace retinacast
