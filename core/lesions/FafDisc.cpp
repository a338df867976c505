#include "lesions/FafDisc.h"

#include "eye/Quantile.h"

namespace retinacast {
namespace {

// In pixels of the vessels.
constexpr double discRadius = 700 / vesselPixelUm;
constexpr double halfWeightDistance = 3000 / vesselPixelUm;
constexpr double rapheDistance = 10000 / vesselPixelUm;
constexpr int overhang = static_cast<int>(2000 / vesselPixelUm);
constexpr int searchStep = 8;

constexpr double leastConvergence = 10;
constexpr double leastCentralConvergence = 38; // a disc in the middle of the picture shows all of its vessels

/// How well the main vessels follow the arcs that would run from a disc at this place around the macula, which lies
/// towards `side`. The arcs are those of a dipole. Both halves must agree, or every fork would pass for a disc.
double convergenceAt(Point place, double side, const std::vector<VesselPoint>& mainVessels) {
    double above = 0;
    double below = 0;
    for (const VesselPoint& point : mainVessels) {
        const Point fromDisc = point.position - place;
        const Point fromRaphe = fromDisc - Point{side * rapheDistance, 0};
        const double squared = dot(fromDisc, fromDisc);
        if (squared > discRadius * discRadius && side * fromRaphe.x < 0) {
            const Point arc = fromDisc * dot(fromRaphe, fromRaphe) - fromRaphe * squared;
            const double along = 1 - std::pow(dot(point.normal, arc), 2) / dot(arc, arc);
            const double fit = along * along * along - 5.0 / 16; // 0 on average by chance
            (fromDisc.y < 0 ? above : below) +=
                point.wideContrast * fit / (1 + squared / (halfWeightDistance * halfWeightDistance));
        }
    }
    return std::sqrt(std::max(0.0, above) * std::max(0.0, below));
}

/// A sample of their points, each with its contrast as a share of the strongest, squared so that small vessels count
/// for little.
std::vector<VesselPoint> mainVesselsOf(const Vessels& vessels) {

    const float strong = mainVesselContrast(vessels);
    std::vector<VesselPoint> main;
    for (std::size_t index = 0; index < vessels.centreLines.size(); index += 4) {
        VesselPoint point = vessels.centreLines[index];
        if (const float share = std::min(1.0F, point.wideContrast / strong); share > 0.3F) {
            point.wideContrast = share * share;
            main.push_back(point);
        }
    }
    return main;
}

/// The vessels give the disc's place to about a millimetre, and at times to over two. This fits a dark circle in bright
/// surroundings near there, which works even when most of the circle lies outside the picture. A best fit at the edge
/// of the search is not yet the disc's centre, so the search goes on from it.
Point darkCircleNear(Point start, const Picture& picture, int searches = 2) {
    constexpr double stepUm = 80;
    constexpr int radius = 11; // all in steps
    constexpr int gap = 14;
    constexpr int surround = 18;
    constexpr int reach = 22;
    constexpr int half = reach + surround;
    const auto placeOf = [&](int v, int u) {
        return start + toMicrons(picture.pixelSize).inverse()(pixelAt(v, u) * stepUm);
    };
    Map grey(2 * half + 1, 2 * half + 1);
    for (int v = -half; v <= half; ++v) {
        for (int u = -half; u <= half; ++u) {
            grey(v + half, u + half) = nearestValue(picture.grey, placeOf(v, u), missing);
        }
    }
    const float bright = rankedValue(grey.values(), 0.7);
    const float middle = std::min((rankedValue(grey.values(), 0.02) + bright) / 2, 0.75F * bright);
    const auto fitAt = [&](int row, int column) {
        double fit = -0.02 * (row * row + column * column);
        int darkAround = 0;
        int brightAround = 0;
        for (int v = -surround; v <= surround; ++v) {
            for (int u = -surround; u <= surround; ++u) {
                const float value = grey(row + v + half, column + u + half);
                if (const int squared = u * u + v * v; squared <= radius * radius) {
                    fit += static_cast<int>(value < middle) - static_cast<int>(value >= middle);
                } else if (squared > gap * gap && squared <= surround * surround) {
                    darkAround += static_cast<int>(value < middle);
                    brightAround += static_cast<int>(value >= middle);
                }
            }
        }
        return 2 * darkAround > brightAround ? -1e9 : fit - 0.5 * darkAround; // or it would be part of a lesion
    };
    std::pair shift{0, 0};
    double best = fitAt(0, 0);
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            if (const double fit = fitAt(row, column); fit > best) {
                best = fit;
                shift = {row, column};
            }
        }
    }
    const Point centre = placeOf(shift.first, shift.second);
    const bool atEdge = std::max(std::abs(shift.first), std::abs(shift.second)) == reach;
    return atEdge && searches > 1 ? darkCircleNear(centre, picture, searches - 1) : centre;
}

} // namespace

float mainVesselContrast(const Vessels& vessels) {
    std::vector<float> contrasts(vessels.centreLines.size());
    std::ranges::transform(vessels.centreLines, contrasts.begin(), &VesselPoint::wideContrast);
    return rankedValue(contrasts, 0.9);
}

std::optional<Point> findDisc(const Picture& picture, const Vessels& vessels, std::optional<Point> fovea) {
    const std::vector<VesselPoint> mainVessels = mainVesselsOf(vessels);
    const Point middle = vessels.fromPicture(fovea.value_or(fieldCentreOf(picture.grey)));
    const auto isPossible = [&](Point place) {
        const Point awayUm = (place - middle) * vesselPixelUm;
        return std::abs(awayUm.y) < 2000 && (!fovea || (length(awayUm) > 3200 && length(awayUm) < 6000));
    };
    std::optional<Point> disc;
    double best = leastConvergence;
    for (int row = 0; row < vessels.usable.rows(); row += searchStep) {
        for (int column = -overhang; column < vessels.usable.columns() + overhang; column += searchStep) {
            const Point place = pixelAt(row, column);
            if (!isPossible(place)) {
                continue;
            }
            const double convergence =
                std::max(convergenceAt(place, -1, mainVessels), convergenceAt(place, 1, mainVessels));
            if (convergence > best) {
                best = convergence;
                disc = vessels.fromPicture.inverse()(place);
            }
        }
    }
    if (!disc) {
        return std::nullopt;
    }
    // A round lesion of the disc's size looks just like it, so the macula is the last place to accept.
    const Point circle = darkCircleNear(*disc, picture);
    const bool central = length(vessels.fromPicture(circle) - middle) * vesselPixelUm < 3000;
    if (central && (fovea || best < leastCentralConvergence)) {
        return fovea ? disc : std::nullopt;
    }
    return circle;
}

} // namespace retinacast
