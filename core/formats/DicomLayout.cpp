#include "formats/DicomLayout.h"

#include "formats/Limits.h"
#include "formats/ScanParts.h"
#include "formats/Values.h"
#include "image/Quantile.h"

#include <numeric>
#include <set>

namespace retinacast::formats {
namespace {

/// Rows may run either way.
bool areTurnedAlike(const DicomFrame& first, const DicomFrame& second) {
    if (first.axes.size() != 6 || second.axes.size() != 6) {
        return first.transverse == second.transverse;
    }
    const auto cosine = [&](std::size_t at) {
        return std::inner_product(&first.axes[at], &first.axes[at] + 3, &second.axes[at], 0.0);
    };
    return first.transverse == second.transverse &&
           (first.axes == second.axes || (std::abs(cosine(0)) > 0.99 && cosine(3) > 0.99));
}

void eraseStrays(DicomEntries& entries) {
    const auto keepIfMost = [&](const auto& belongs) {
        const auto count = std::ranges::count_if(entries, belongs, &DicomEntry::frame);
        const bool most = isMostOfScan(static_cast<std::size_t>(count), entries.size());
        std::erase_if(entries, [&](const DicomEntry& entry) { return most && !belongs(entry.frame); });
        return most;
    };
    // If three quarters are alike, so is one of the first half.
    for (std::size_t at = 0; 2 * at < entries.size(); ++at) {
        if (keepIfMost([usual = entries[at].frame](const DicomFrame& frame) { return areTurnedAlike(frame, usual); })) {
            break;
        }
    }
    if (!keepIfMost([](const DicomFrame& frame) { return frame.onLocalizer.has_value(); })) {
        keepIfMost([](const DicomFrame& frame) { return frame.inPatient.has_value(); });
    }
}

/// No tracks unless every frame has one, since a frame without a place would be left out.
StoredTracks tracksOf(const DicomEntries& entries, std::optional<BScanTrack> DicomFrame::* member) {
    StoredTracks tracks;
    for (const DicomEntry& entry : entries) {
        if (!entry.file.empty() && !(entry.frame.*member)) {
            return {};
        }
        tracks.push_back(entry.frame.*member);
    }
    const auto isElsewhere = [&](const auto& track) {
        return track && (track->start != tracks.front()->start || track->end != tracks.front()->end);
    };
    // Writers that know no positions give every frame the same one.
    return areUsable(tracks) && (tracks.size() == 1 || std::ranges::any_of(tracks, isElsewhere)) ? tracks
                                                                                                 : StoredTracks();
}

/// What the localizer's scale must be multiplied by for each track, in µm, to be as long as its B-scan.
double localizerCorrection(const StoredScan& scan) {
    std::vector<double> counts; // of A-scans that fit on a track
    for (std::size_t frame = 0; frame < scan.tracks.size(); ++frame) {
        if (scan.tracks[frame] && scan.frameSpacings[frame]) {
            counts.push_back(pathLength(*scan.tracks[frame]) / scan.frameSpacings[frame]->lateralUm);
        }
    }
    // Writers put a track's ends at the centres of its outer A-scans or at their edges.
    constexpr double rounding = 0.002;
    const double count = quantileOf(counts, 0.5);
    const double steps = scan.ascans - 1;
    if (!(count > 0) || steps < 1 || within(count, steps * (1 - rounding), scan.ascans * (1 + rounding))) {
        return 1;
    }
    const auto raster = arrangeRaster(scan.tracks);
    const double byDistance = raster ? scan.spacing->betweenUm / raster->storedStep : 0;
    return std::abs(byDistance * count / steps - 1) < 1 / steps + rounding ? byDistance : steps / count;
}

void transformTracks(StoredTracks& tracks, const Affine& transform) {
    for (auto& track : tracks) {
        if (track) {
            track = {transform(track->start), transform(track->end), track->circle};
        }
    }
}

} // namespace

DicomEntries entriesOf(DicomParts parts) {
    if (std::ranges::all_of(parts, [](const DicomObject* part) { return std::isfinite(part->number); })) {
        std::ranges::stable_sort(parts, {}, &DicomObject::number);
    }
    DicomEntries entries;
    for (const DicomObject* part : parts) {
        for (int index = 0; const DicomFrame& frame : part->frames) {
            entries.push_back({part->file, {part->uid, index++}, frame, part->number});
        }
    }
    checkScanSize(std::ssize(entries), 1, 1);
    eraseStrays(entries);
    const auto distinct = [&](auto numberOf) {
        std::set<double> numbers;
        return std::ranges::all_of(entries, [&](const DicomEntry& entry) {
            const double number = numberOf(entry);
            return std::abs(number) < 1e9 && number == std::round(number) && numbers.insert(number).second;
        });
    };
    if (distinct([](const DicomEntry& entry) { return entry.frame.stackPosition; })) {
        std::ranges::for_each(entries, [](DicomEntry& entry) { entry.number = entry.frame.stackPosition; });
    } else if (!distinct([](const DicomEntry& entry) { return entry.number; })) {
        return entries;
    }
    std::ranges::sort(entries, {}, &DicomEntry::number);
    const double first = entries.front().number;
    const double places = entries.back().number - first + 1;
    if (static_cast<double>(entries.size()) < 0.75 * places) {
        return entries;
    }
    DicomEntries placed(static_cast<std::size_t>(places));
    for (const DicomEntry& entry : entries) {
        placed[static_cast<std::size_t>(entry.number - first)] = entry;
    }
    return placed;
}

void placeEntries(StoredScan& scan, const DicomEntries& entries, const DicomObject* localizer) {
    for (const DicomEntry& entry : entries) {
        scan.frameSpacings.push_back(entry.frame.spacing);
        scan.spacing = scan.spacing ? scan.spacing : entry.frame.spacing;
    }
    scan.tracks = tracksOf(entries, &DicomFrame::onLocalizer);
    if (scan.tracks.empty()) {
        scan.tracks = tracksOf(entries, &DicomFrame::inPatient);
        scan.umPerTrackUnit = 1000;
        return;
    }
    if (localizer == nullptr) {
        // Without the localizer's scale, positions in the patient give the distance between B-scans.
        const StoredTracks inPatient = tracksOf(entries, &DicomFrame::inPatient);
        const auto raster = inPatient.empty() ? std::nullopt : arrangeRaster(inPatient);
        for (auto& spacing : scan.frameSpacings) {
            if (raster && spacing) {
                spacing->betweenUm = 1000 * raster->storedStep;
            }
        }
        return;
    }
    PixelSize size = localizer->pixelSize.value_or(PixelSize{1, 1});
    const Affine upright{localizer->mirrored ? -1.0 : 1.0,
                         0,
                         localizer->mirrored ? localizer->columns : 0.0,
                         0,
                         localizer->flipped ? -1.0 : 1.0,
                         localizer->flipped ? localizer->rows : 0.0};
    transformTracks(scan.tracks, Affine{size.xUm, 0, 0, 0, size.yUm, 0} * upright);
    const double factor =
        localizer->pixelSize && scan.scaleSource == ScaleSource::Device ? localizerCorrection(scan) : 1;
    if (factor != 1) {
        size = {size.xUm * factor, size.yUm * factor};
        transformTracks(scan.tracks, {factor, 0, 0, 0, factor, 0});
        setPixelSize(*scan.localizer, plausiblePixelSize(size.xUm, size.yUm), ScaleSource::Device);
    }
    scan.tracksToLocalizer = cornerToPixels(1 / size.xUm, 1 / size.yUm);
    if (localizer->pixelSize) {
        scan.umPerTrackUnit = 1;
    }
}

} // namespace retinacast::formats
