#include "formats/DrawnLines.h"

#include "image/Pixelwise.h"
#include "image/Quantile.h"

#include <ranges>

namespace retinacast::formats {

std::optional<BScanTrack> drawnLineIn(const GreyImage& green) {
    // Not the very greenest pixel, since JPEG leaves an arrow's head greener than its shaft.
    const double shortest = green.columns() / 6.0;
    const float greenest =
        rankedValue(asMap(green).values(), 1 - shortest / static_cast<double>(green.values().size()));
    if (greenest < 60) {
        return std::nullopt;
    }
    std::vector<Point> points;
    for (int row = 0; row < green.rows(); ++row) {
        for (int column = 0; column < green.columns(); ++column) {
            if (green(row, column) > 0.6 * greenest) {
                points.push_back({static_cast<double>(column), static_cast<double>(row)});
            }
        }
    }
    const auto count = static_cast<double>(points.size());
    const Point centre = std::ranges::fold_left(points, Point(), std::plus()) * (1 / count);
    Point doubled; // the sum of the offsets squared, as complex numbers, has twice the angle of their axis
    for (const Point point : points) {
        const Point offset = point - centre;
        doubled = doubled + Point{offset.x * offset.x - offset.y * offset.y, 2 * offset.x * offset.y};
    }
    const double angle = std::atan2(doubled.y, doubled.x) / 2;
    const Point along{std::cos(angle), std::sin(angle)};
    const double halfWidth = 2 + green.columns() / 400.0;
    std::erase_if(points, [&](Point point) { return std::abs(dot(point - centre, {-along.y, along.x})) > halfWidth; });
    if (static_cast<double>(points.size()) < 0.8 * count) { // an arrow's head is the rest
        return std::nullopt;
    }
    const auto [first, last] =
        std::ranges::minmax(points | std::views::transform([&](Point point) { return dot(point - centre, along); }));
    if (last - first < shortest) {
        return std::nullopt;
    }
    return BScanTrack{centre + along * first, centre + along * last};
}

GreyImage withoutDrawing(const GreyImage& grey, const GreyImage& green) {
    const auto isDrawn = [&](int row, int column) { return green(row, column) > 12; };
    GreyImage clean = grey;
    for (int row = 0; row < grey.rows(); ++row) {
        for (int column = 0; column < grey.columns(); ++column) {
            int sum = 0;
            int count = 0;
            for (int reach = 1; reach <= 12 && count < 2 && isDrawn(row, column); ++reach) {
                for (const auto& [y, x] : {std::pair(row - reach, column),
                                           {row + reach, column},
                                           {row, column - reach},
                                           {row, column + reach}}) {
                    if (grey.contains(y, x) && !isDrawn(y, x)) {
                        sum += grey(y, x);
                        ++count;
                    }
                }
            }
            if (count > 0) {
                clean(row, column) = static_cast<std::uint8_t>(sum / count);
            }
        }
    }
    return clean;
}

DrawnRaster rasterOfLines(const StoredTracks& found) {
    const auto frames = std::views::iota(std::size_t{0}, found.size()) |
                        std::views::filter([&](std::size_t frame) { return found[frame].has_value(); }) |
                        std::ranges::to<std::vector>();
    if (frames.empty()) {
        return {};
    }
    const BScanTrack first = *found[frames.front()];
    const BScanTrack last = *found[frames.back()];
    const Point span = first.end - first.start;
    const double tolerance = 2 + 0.01 * length(span);
    const auto liesAt = [&](std::size_t frame, const BScanTrack& track) {
        return std::max(length(found[frame]->start - track.start), length(found[frame]->end - track.end)) <= tolerance;
    };
    // An upright line does not show at which end its B-scan begins.
    const bool isLevel = std::abs(span.y) < 0.6 * span.x;
    if (std::ranges::all_of(frames, [&](std::size_t frame) { return liesAt(frame, first); })) {
        return {found.size() == 1 && isLevel ? found : StoredTracks()};
    }
    const Point step =
        (last.start + last.end - first.start - first.end) * (0.5 / static_cast<double>(frames.back() - frames.front()));
    StoredTracks tracks;
    for (std::size_t frame = 0; frame < found.size(); ++frame) {
        const Point shift = step * (static_cast<double>(frame) - static_cast<double>(frames.front()));
        tracks.emplace_back(BScanTrack{first.start + shift, first.end + shift});
    }
    const bool isEven = std::ranges::all_of(frames, [&](std::size_t frame) { return liesAt(frame, *tracks[frame]); });
    return isEven && isLevel ? DrawnRaster{tracks} : DrawnRaster{{}, true};
}

} // namespace retinacast::formats
