#include "formats/ScanPlan.h"

namespace retinacast::formats {
namespace {

std::vector<BScanTrack> evenTracks(const BScanTrack& first, const BScanTrack& last, int count) {
    std::vector<BScanTrack> tracks;
    for (int index = 0; index < count; ++index) {
        const double share = static_cast<double>(index) / std::max(1, count - 1);
        tracks.push_back(
            {first.start + (last.start - first.start) * share, first.end + (last.end - first.end) * share});
    }
    return tracks;
}

double betweenUm(const StoredScan& stored, const RasterArrangement& raster, FileWarnings& warnings) {
    const double stated = stored.spacing->betweenUm;
    if (!stored.umPerTrackUnit) {
        const double trackUm = stored.spacing->lateralUm * (stored.ascans - 1);
        return raster.step *
               (stated > 0 ? stated / raster.storedStep : trackUm / length(raster.first.end - raster.first.start));
    }
    const double measured = raster.step * *stored.umPerTrackUnit;
    if (std::abs(measured - stated) <= 0.002 * measured) {
        return stated; // positions are stored with fewer digits
    }
    if (stated > 0 && !raster.uneven && std::abs(measured - stated) > 0.05 * measured) {
        warnings.push_back({stored.source, Message("states %1 µm between B-scans, but their positions are %2 µm "
                                                   "apart; the positions are used.",
                                                   stated, measured)});
    }
    return measured;
}

void planRaster(ScanPlan& plan, const RasterArrangement& raster, FileWarnings& warnings) {
    StoredScan& stored = plan.stored;
    stored.pattern = ScanPattern::Raster;
    if (stored.order != StoredOrder::AssumedSuperiorFirst) { // or else the tracks only repeat that assumption
        stored.order = StoredOrder::SuperiorFirst;
    }
    plan.slots = raster.slots;
    plan.resliced = raster.vertical;
    const int count = static_cast<int>(plan.slots.size());
    if (stored.spacing) {
        stored.spacing->betweenUm = betweenUm(stored, raster, warnings);
    }
    if (raster.uneven) {
        warnings.push_back({stored.source, Message("has unevenly spaced B-scans; they were placed on an even grid of "
                                                   "%1, each with the nearest one.",
                                                   count)});
    }
    if (!raster.vertical) {
        plan.tracks = evenTracks(raster.first, raster.last, count);
        return;
    }
    plan.tracks =
        evenTracks({raster.first.start, raster.last.start}, {raster.first.end, raster.last.end}, stored.ascans);
    if (stored.spacing) {
        std::swap(stored.spacing->lateralUm, stored.spacing->betweenUm);
    }
    warnings.push_back({stored.source, Message("is a vertical raster; it was cut anew into horizontal B-scans, which "
                                               "are coarser than the recorded ones.")});
}

void planAsStored(ScanPlan& plan, bool tracked) {
    StoredScan& stored = plan.stored;
    for (int frame = 0; frame < stored.frames; ++frame) {
        if (!tracked) {
            plan.slots.push_back({frame});
        } else if (const auto& track = stored.tracks.at(static_cast<std::size_t>(frame))) {
            plan.slots.push_back({frame});
            plan.tracks.push_back(*track);
        }
    }
    if (tracked) {
        stored.pattern = patternOf(stored.tracks);
    } else if (stored.frames == 1 && stored.pattern != ScanPattern::Circle) {
        stored.pattern = ScanPattern::Line;
    }
    if (stored.pattern == ScanPattern::Raster && stored.order == StoredOrder::InferiorFirst) {
        std::ranges::reverse(plan.slots);
    }
}

} // namespace

ScanPlan planOf(StoredScan stored, FileWarnings& warnings) {
    ScanPlan plan{std::move(stored), {}, {}, false};
    const bool tracked = areUsable(plan.stored.tracks);
    if (const auto raster = tracked ? arrangeRaster(plan.stored.tracks) : std::nullopt) {
        planRaster(plan, *raster, warnings);
    } else {
        planAsStored(plan, tracked);
    }
    if (plan.stored.showsFlow) { // only a raster is measured, and any raster goes before other scans
        plan.stored.pattern = ScanPattern::Other;
        warnings.push_back({plan.stored.source, Message("is named as angiography, whose pixels show flow; it can be "
                                                        "viewed, but is not measured.")});
    }
    auto& spacing = plan.stored.spacing;
    if (spacing && plan.stored.pattern != ScanPattern::Raster) {
        spacing->betweenUm = 0;
    } else if (spacing && !std::isnormal(spacing->enFace().areaMm2())) {
        spacing.reset();
    }
    if (!spacing) {
        plan.stored.scaleSource = ScaleSource::Unknown;
    }
    return plan;
}

} // namespace retinacast::formats
