#include "lesions/FafEdges.h"

#include "registration/Filters.h"

#include <array>
#include <numbers>
#include <queue>

namespace retinacast {
namespace {

constexpr double edgeSigmaUm = 18;
constexpr double slopeSpanUm = 50;
constexpr float faintestSlope = 0.05F; // below it, a way is as dear as over flat ground
constexpr double leastStrayUm = 300;

constexpr std::array<std::pair<int, int>, 8> wireSteps{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

} // namespace

EdgeFinder::EdgeFinder(const GrowingMaps& faf)
    : m_fromFaf(faf.fromFaf), m_pixelSize(faf.pixelSize), m_slopeX(faf.darkness.rows(), faf.darkness.columns()),
      m_slopeY(m_slopeX) {
    const Map dark = smoothed(faf.darkness, std::max(0.8, edgeSigmaUm / m_pixelSize.xUm));
    const auto slope = [](float rise, double pixelUm) {
        return std::isnan(rise) ? 0 : static_cast<float>(rise * slopeSpanUm / (2 * pixelUm));
    };
    for (int row = 1; row + 1 < dark.rows(); ++row) {
        for (int column = 1; column + 1 < dark.columns(); ++column) {
            if (!std::isnan(faf.darkness(row, column))) {
                m_slopeX(row, column) = slope(dark(row, column + 1) - dark(row, column - 1), m_pixelSize.xUm);
                m_slopeY(row, column) = slope(dark(row + 1, column) - dark(row - 1, column), m_pixelSize.yUm);
            }
        }
    }
}

Point EdgeFinder::pixelUnder(Point inFaf) const {
    const Point place = m_fromFaf(inFaf);
    return {std::clamp(std::round(place.x), 0.0, m_slopeX.columns() - 1.0),
            std::clamp(std::round(place.y), 0.0, m_slopeX.rows() - 1.0)};
}

Point EdgeFinder::snapped(Point place, double reachUm) const {
    const Point middle = pixelUnder(place);
    const int reach = static_cast<int>(reachUm / std::min(m_pixelSize.xUm, m_pixelSize.yUm));
    double steepest = faintestSlope;
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            const Point pixel = middle + pixelAt(down, across);
            const double away = distanceUm(middle, pixel, m_pixelSize) / reachUm;
            // Of two places that are about as steep, the nearer wins.
            const double slope =
                std::hypot(nearestValue(m_slopeX, pixel, 0.0F), nearestValue(m_slopeY, pixel, 0.0F)) * (1 - away / 5);
            if (away <= 1 && slope > steepest) {
                steepest = slope;
                place = m_fromFaf.inverse()(pixel);
            }
        }
    }
    return place;
}

float EdgeFinder::riseAcross(Point pixel, Point step) const {
    const auto row = static_cast<int>(pixel.y);
    const auto column = static_cast<int>(pixel.x);
    return static_cast<float>(m_slopeX(row, column) * step.y - m_slopeY(row, column) * step.x);
}

// Dijkstra's search. A step is cheap where the darkness rises steeply to its one side.
EdgeFinder::Way EdgeFinder::cheapestWay(Point from, Point to, float darkSide) const {
    const double stray = std::max(leastStrayUm / m_pixelSize.xUm, length(to - from) / 2);
    const int left = std::max(0, static_cast<int>(std::min(from.x, to.x) - stray));
    const int top = std::max(0, static_cast<int>(std::min(from.y, to.y) - stray));
    const int right = std::min(m_slopeX.columns() - 1, static_cast<int>(std::max(from.x, to.x) + stray));
    const int bottom = std::min(m_slopeX.rows() - 1, static_cast<int>(std::max(from.y, to.y) + stray));
    Map costs(bottom - top + 1, right - left + 1, std::numeric_limits<float>::infinity());
    Grid<std::uint8_t> cameBy(costs.rows(), costs.columns());
    const std::pair start(static_cast<int>(from.y) - top, static_cast<int>(from.x) - left);
    const std::pair goal(static_cast<int>(to.y) - top, static_cast<int>(to.x) - left);

    using Entry = std::pair<float, std::pair<int, int>>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(costs(start.first, start.second) = 0, start);
    while (open.top().second != goal) {
        const auto [cost, at] = open.top();
        open.pop();
        for (std::size_t index = 0; index < wireSteps.size() && cost == costs(at.first, at.second); ++index) {
            const auto [down, across] = wireSteps[index];
            const int row = at.first + down;
            const int column = at.second + across;
            if (!costs.contains(row, column)) {
                continue;
            }
            const float stride = down != 0 && across != 0 ? std::numbers::sqrt2_v<float> : 1;
            const float sideways = riseAcross(pixelAt(top + row, left + column), pixelAt(down, across));
            const float slope = std::max(0.0F, darkSide * sideways / stride);
            if (const float next = cost + stride / (slope * slope + faintestSlope * faintestSlope);
                next < costs(row, column)) {
                costs(row, column) = next;
                cameBy(row, column) = static_cast<std::uint8_t>(index);
                open.emplace(next, std::pair(row, column));
            }
        }
    }
    Way way{{}, open.top().first};
    for (std::pair at = goal; at != start;) {
        way.pixels.push_back(pixelAt(top + at.first, left + at.second));
        const auto [down, across] = wireSteps.at(cameBy(at.first, at.second));
        at = {at.first - down, at.second - across};
    }
    std::ranges::reverse(way.pixels);
    return way;
}

std::vector<Point> EdgeFinder::wayOn(std::span<const Point> drawn, Point to) const {
    float rise = 0;
    for (std::size_t index = 1; index < drawn.size(); ++index) {
        rise += riseAcross(pixelUnder(drawn[index]), drawn[index] - drawn[index - 1]);
    }
    Way best{{}, std::numeric_limits<float>::infinity()};
    for (const float darkSide : {1.0F, -1.0F}) {
        if (rise * darkSide >= 0) {
            Way way = cheapestWay(pixelUnder(drawn.back()), pixelUnder(to), darkSide);
            if (way.cost < best.cost) {
                best = std::move(way);
            }
        }
    }
    std::ranges::transform(best.pixels, best.pixels.begin(), m_fromFaf.inverse());
    best.pixels.push_back(to);
    return best.pixels;
}

} // namespace retinacast
