#include "formats/ScanParts.h"

#include "formats/Values.h"
#include "image/Quantile.h"

#include <ranges>

namespace retinacast::formats {
namespace {

using FrameIndices = std::vector<std::size_t>;

/// The scan of some frames, in rising order. Those between them are gaps.
StoredScan scanOfFrames(StoredScan scan, const FrameIndices& frames) {
    std::vector<std::optional<int>> sources(frames.back() - frames.front() + 1);
    StoredTracks tracks(scan.tracks.empty() ? 0 : sources.size());
    for (const std::size_t frame : frames) {
        sources[frame - frames.front()] = static_cast<int>(frame);
        if (!tracks.empty()) {
            tracks[frame - frames.front()] = scan.tracks[frame];
        }
    }
    if (tracks.empty() && scan.pattern != ScanPattern::Raster) { // only a raster has places to keep
        std::erase(sources, std::nullopt);
    }
    scan.frames = static_cast<int>(sources.size());
    scan.tracks = std::move(tracks);
    scan.open = [sources, open = std::move(scan.open)] {
        return [sources, decode = open()](int frame) {
            const std::optional<int> source = sources.at(static_cast<std::size_t>(frame));
            return source ? decode(*source) : Frame{};
        };
    };
    return scan;
}

/// A header's one spacing is that of its first frame. Each frame has as many A-scans, whatever its length.
std::vector<std::optional<ScanSpacing>> spacingsByLength(const StoredScan& stored) {
    const double first = pathLength(**std::ranges::find(stored.tracks, true, &StoredTracks::value_type::has_value));
    std::vector<std::optional<ScanSpacing>> spacings;
    for (const auto& track : stored.tracks) {
        const double lateralUm = track ? stored.spacing->lateralUm * pathLength(*track) / first : 0;
        spacings.push_back(plausibleSpacing(stored.spacing->axialUm, lateralUm, 0));
    }
    return spacings;
}

/// Returns whether the remaining tracks are a raster.
bool leaveOutStrays(StoredScan& stored, FileWarnings& warnings) {
    if (arrangeRaster(stored.tracks)) {
        return true;
    }
    const auto count = [](const StoredTracks& tracks) {
        return tracks.size() -
               static_cast<std::size_t>(std::ranges::count(tracks, false, &StoredTracks::value_type::has_value));
    };
    StoredTracks alike = commonestTracks(stored.tracks);
    if (!isMostOfScan(count(alike), count(stored.tracks)) || !arrangeRaster(alike)) {
        return false;
    }
    warnings.push_back({stored.source, strayFramesLeftOut(count(stored.tracks) - count(alike))});
    stored.tracks = std::move(alike);
    return true;
}

std::vector<FrameIndices> framesBySpacing(const StoredScan& stored) {
    constexpr double tolerance = 0.03;
    std::vector<FrameIndices> groups;
    FrameIndices unscaled;
    for (std::size_t frame = 0; frame < stored.frameSpacings.size(); ++frame) {
        const std::optional<ScanSpacing>& own = stored.frameSpacings[frame];
        if (!stored.tracks.empty() && !stored.tracks[frame]) {
            continue;
        }
        const auto group = std::ranges::find_if(groups, [&](const FrameIndices& frames) {
            const ScanSpacing& other = *stored.frameSpacings[frames.front()];
            return own && std::abs(own->lateralUm / other.lateralUm - 1) < tolerance &&
                   std::abs(own->axialUm / other.axialUm - 1) < tolerance;
        });
        (!own ? unscaled : (group != groups.end() ? *group : groups.emplace_back())).push_back(frame);
    }
    std::ranges::stable_sort(groups, std::greater(), &FrameIndices::size);
    if (!groups.empty()) {
        groups.front().append_range(unscaled);
        std::ranges::sort(groups.front());
    }
    return groups;
}

ScanSpacing usualSpacing(const std::vector<std::optional<ScanSpacing>>& spacings, const FrameIndices& frames) {
    const auto median = [&](double ScanSpacing::* axis) {
        std::vector<double> values;
        for (const std::size_t frame : frames) {
            values.push_back(spacings[frame] ? *spacings[frame].*axis : missing);
        }
        return rankedValue(values, 0.5);
    };
    return {median(&ScanSpacing::axialUm), median(&ScanSpacing::lateralUm), median(&ScanSpacing::betweenUm)};
}

} // namespace

std::vector<StoredScan> partsOf(StoredScan stored, FileWarnings& warnings) {
    if (!areUsable(stored.tracks)) {
        stored.tracks.clear();
    } else if (!leaveOutStrays(stored, warnings) && stored.spacing && stored.frameSpacings.empty()) {
        stored.frameSpacings = spacingsByLength(stored);
    }
    const std::vector<FrameIndices> groups = framesBySpacing(stored);
    const auto spacings = std::exchange(stored.frameSpacings, {});
    if (groups.empty()) {
        return {std::move(stored)};
    }
    std::vector<StoredScan> parts;
    for (const FrameIndices& frames : groups) {
        StoredScan& part = parts.emplace_back(groups.size() == 1 ? stored : scanOfFrames(stored, frames));
        part.spacing = usualSpacing(spacings, frames);
        part.isAuxiliary = part.isAuxiliary || parts.size() > 1;
    }
    if (parts.size() > 1) {
        warnings.push_back({stored.source, Message("has B-scans of %1 different spacings, which are listed as "
                                                   "separate scans.",
                                                   parts.size())});
    }
    return parts;
}

Message strayFramesLeftOut(std::size_t count) {
    return Message("has frames that do not lie like its other B-scans; %1 of them were left out.", count);
}

} // namespace retinacast::formats
