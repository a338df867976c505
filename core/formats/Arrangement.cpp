#include "formats/Arrangement.h"

#include "formats/Limits.h"

#include <numbers>

namespace retinacast::formats {
namespace {

constexpr double parallelSine = 0.035;   // two degrees
constexpr double lengthTolerance = 0.05; // of a track's length
constexpr double gridTolerance = 0.3;    // of a step
constexpr double mostSlotsPerFrame = 4;

struct Placed {
    Slot slot;
    BScanTrack track; ///< once mirrored
    double position;  ///< across the raster
};

std::vector<BScanTrack> present(const StoredTracks& tracks) {
    std::vector<BScanTrack> result;
    for (const auto& track : tracks) {
        if (track) {
            result.push_back(*track);
        }
    }
    return result;
}

bool runsAlong(const BScanTrack& track, Point along) {
    const Point run = track.end - track.start;
    return !track.circle && std::abs(dot(run, {-along.y, along.x})) <= parallelSine * length(run) * length(along) &&
           std::abs(length(run) / length(along) - 1) <= lengthTolerance;
}

/// The frames in order across the raster, or none unless they all run along `along`.
std::vector<Placed> placeFrames(const StoredTracks& tracks, Point along, Point across) {
    std::vector<Placed> placed;
    for (std::size_t frame = 0; frame < tracks.size(); ++frame) {
        if (!tracks[frame]) {
            continue;
        }
        BScanTrack track = *tracks[frame];
        if (!runsAlong(track, along)) {
            return {};
        }
        const bool mirrored = dot(track.end - track.start, along) < 0;
        if (mirrored) {
            std::swap(track.start, track.end);
        }
        placed.push_back({{static_cast<int>(frame), mirrored}, track, dot(track.start + track.end, across) / 2});
    }
    std::ranges::stable_sort(placed, {}, &Placed::position);
    return placed;
}

std::vector<double> sortedDistances(const std::vector<Placed>& placed) {
    std::vector<double> distances;
    for (std::size_t index = 1; index < placed.size(); ++index) {
        distances.push_back(placed[index].position - placed[index - 1].position);
    }
    std::ranges::sort(distances);
    return distances;
}

/// Each frame in a slot of its own, or no slots if a frame lies between two.
std::vector<Slot> onGrid(const std::vector<Placed>& placed, double steps) {
    const double step = (placed.back().position - placed.front().position) / steps;
    std::vector<Slot> slots(static_cast<std::size_t>(steps) + 1);
    for (const Placed& frame : placed) {
        const double place = (frame.position - placed.front().position) / step;
        Slot& slot = slots.at(static_cast<std::size_t>(std::lround(place)));
        if (slot.frame || std::abs(place - std::round(place)) > gridTolerance) {
            return {};
        }
        slot = frame.slot;
    }
    return slots;
}

/// Averaging neighbours would blur the layers, so each slot repeats the nearest frame within `reach`.
std::vector<Slot> nearestFrames(const std::vector<Placed>& placed, double steps, double reach) {
    std::vector<Slot> slots;
    for (int index = 0; index <= steps; ++index) {
        const double position = std::lerp(placed.front().position, placed.back().position, index / steps);
        const auto distance = [&](const Placed& frame) { return std::abs(frame.position - position); };
        const Placed& nearest = *std::ranges::min_element(placed, {}, distance);
        slots.push_back(distance(nearest) <= reach ? nearest.slot : Slot{});
    }
    return slots;
}

} // namespace

bool areUsable(const StoredTracks& tracks) {
    const std::vector<BScanTrack> known = present(tracks);
    return !known.empty() && std::ranges::all_of(known, [](const BScanTrack& track) {
        return length(track.start) < 1e6 && length(track.end) < 1e6 && length(track.end - track.start) > 1e-6;
    });
}

std::optional<RasterArrangement> arrangeRaster(const StoredTracks& tracks) {
    const BScanTrack reference = present(tracks).front();
    RasterArrangement raster;
    Point along = reference.end - reference.start;
    raster.vertical = std::abs(along.y) > std::abs(along.x);
    along = along * std::copysign(1.0, raster.vertical ? along.y : along.x);
    const Point across = (raster.vertical ? Point{along.y, -along.x} : Point{-along.y, along.x}) * (1 / length(along));

    const std::vector<Placed> placed = placeFrames(tracks, along, across);
    if (placed.size() < 2) {
        return std::nullopt;
    }
    const std::vector<double> distances = sortedDistances(placed);
    const double extent = placed.back().position - placed.front().position;
    const double mostSteps = std::min<double>(maxBScans, mostSlotsPerFrame * static_cast<double>(placed.size())) - 1;
    raster.storedStep = distances[(distances.size() - 1) / 2];
    if (raster.storedStep < 1e-5 * length(along) || extent / raster.storedStep > mostSteps) {
        return std::nullopt;
    }
    raster.slots = onGrid(placed, static_cast<double>(tracks.size() - 1));
    if (raster.slots.empty()) {
        raster.slots = onGrid(placed, std::round(extent / raster.storedStep));
    }
    raster.uneven = raster.slots.empty();
    if (raster.uneven) {
        const double steps = std::round(extent / std::max(distances.front(), extent / mostSteps));
        raster.slots = nearestFrames(placed, steps, raster.storedStep);
    }
    raster.step = extent / static_cast<double>(raster.slots.size() - 1);
    if (!raster.uneven) {
        raster.storedStep = raster.step;
    }
    raster.first = placed.front().track;
    raster.last = placed.back().track;
    return raster;
}

StoredTracks commonestTracks(const StoredTracks& tracks) {
    const std::vector<BScanTrack> known = present(tracks);
    const BScanTrack usual = std::ranges::max(known, {}, [&](const BScanTrack& one) {
        return std::ranges::count_if(known,
                                     [&](const BScanTrack& other) { return runsAlong(other, one.end - one.start); });
    });
    StoredTracks alike = tracks;
    std::ranges::replace_if(
        alike, [&](const auto& track) { return track && !runsAlong(*track, usual.end - usual.start); }, std::nullopt);
    return alike;
}

double pathLength(const BScanTrack& track) {
    return length(track.end - track.start) * (track.circle ? 2 * std::numbers::pi : 1);
}

ScanPattern patternOf(const StoredTracks& tracks) {
    const std::vector<BScanTrack> known = present(tracks);
    if (std::ranges::all_of(known, &BScanTrack::circle)) {
        return ScanPattern::Circle;
    }
    if (known.size() == 1) {
        return ScanPattern::Line;
    }
    const BScanTrack& first = known.front();
    const Point run = first.end - first.start;
    const bool centred = std::ranges::all_of(known, [&](const BScanTrack& track) {
        const Point centre = track.circle ? track.end : (track.start + track.end) * 0.5;
        return length(centre - (first.start + first.end) * 0.5) < lengthTolerance * length(run);
    });
    const bool turning = std::ranges::any_of(known, [&](const BScanTrack& track) {
        return std::abs(dot(track.end - track.start, {-run.y, run.x})) > parallelSine * dot(run, run);
    });
    return centred && turning ? ScanPattern::Radial : ScanPattern::Other;
}

} // namespace retinacast::formats
