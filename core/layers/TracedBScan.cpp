#include "layers/TracedBScan.h"

#include "layers/Verdicts.h"

#include <ranges>

namespace retinacast {
namespace {

using enum Boundary;

constexpr float missingBelowVisibility = 0.3F;
constexpr double thinnestBandUm = 6;
constexpr double narrowestEzLossUm = 60;
constexpr double narrowestRpeLossUm = 125; // the smallest lesion that reading centres grade

void dropNarrowLosses(std::span<float> presence, double narrowestAscans) {
    const auto isLost = [](float value) { return value < 0.5F; };
    for (auto run : presence | std::views::chunk_by([&](float a, float b) { return isLost(a) == isLost(b); })) {
        if (isLost(run.front()) && static_cast<double>(run.size()) < narrowestAscans) {
            std::ranges::fill(run, 0.5F);
        }
    }
}

/// Puts one A-scan's lines in order: a lost band's line on the one below, and a present band's clear of it.
void settle(Segmentation& result, int bscan, int ascan, float thinnestRows) {
    const auto depth = [&](Boundary boundary) -> float& { return result.layers[boundary](bscan, ascan); };
    const auto rest = [&](Boundary boundary, Boundary below, bool present) {
        depth(boundary) = present ? std::min(depth(boundary), depth(below) - thinnestRows) : depth(below);
    };
    float& ez = result.ezPresence(bscan, ascan);
    const float rpe = result.rpePresence(bscan, ascan);
    ez = rpe < 0.5F ? std::min(ez, rpe) : ez; // photoreceptors do not outlive their RPE
    rest(Irpe, Orpe, rpe >= 0.5F);
    rest(Ez, Irpe, ez >= 0.5F);
    rest(Elm, Ez, ez >= 0.5F || depth(Ez) - depth(Elm) >= thinnestRows);
    depth(Cs) = std::max(depth(Cs), depth(Orpe));
}

/// Takes away what cannot be seen. The four outer lines stand or fall together, since each rests on the next.
void dropUnseen(Segmentation& result, const BScan& pixels, int bscan, int ascan, const PerBoundary<Profile>& visible) {
    const auto depth = [&](Boundary boundary) -> float& { return result.layers[boundary](bscan, ascan); };
    const auto seen = [&](Boundary boundary) {
        const auto row = static_cast<int>(std::lround(depth(boundary)));
        return visible[boundary][ascan] >= missingBelowVisibility && pixels.grey.contains(row, ascan) &&
               pixels.isValid(row, ascan);
    };
    const bool outer = seen(Orpe) && seen(Irpe) && seen(Ez) && seen(Elm);
    const PerBoundary<bool> kept{{seen(Ilm), outer, outer, outer, outer, outer && seen(Cs)}};
    if (outer) {
        depth(Ilm) = std::min(depth(Ilm), depth(Elm));
    }
    for (const Boundary boundary : allBoundaries) {
        if (!kept[boundary]) {
            depth(boundary) = missing;
            result.confidence[boundary](bscan, ascan) = 0;
        }
    }
    if (!outer) {
        result.ezPresence(bscan, ascan) = result.rpePresence(bscan, ascan) = missing;
    }
}

} // namespace

void enterInto(Segmentation& result, const Scan& scan, const BScanFrame& frame, int bscan, const TracedBScan& traced) {
    const auto put = [&](const Profile& profile, Map& map) {
        std::ranges::copy(frame.toAscans(profile), map.row(bscan).begin());
    };
    PerBoundary<Profile> visible;
    for (const Boundary boundary : allBoundaries) {
        put(traced.trace.rows[boundary], result.layers[boundary]);
        for (float& depth : result.layers[boundary].row(bscan)) {
            depth = frame.toScanRow(depth);
        }
        put(traced.trace.confidence[boundary], result.confidence[boundary]);
        visible[boundary] = frame.toAscans(traced.verdicts.visible[boundary]);
    }
    const auto putVerdict = [&](const Profile& odds, Map& presence, Boundary line) {
        put(presenceOf(odds), presence);
        const std::span<float> confidence = result.confidence[line].row(bscan);
        std::ranges::transform(confidence, frame.toAscans(surenessOf(odds)), confidence.begin(), std::ranges::min);
    };
    putVerdict(traced.ezOdds, result.ezPresence, Ez);
    putVerdict(traced.rpeOdds, result.rpePresence, Irpe);
    dropNarrowLosses(result.ezPresence.row(bscan), narrowestEzLossUm / scan.spacing->lateralUm);
    dropNarrowLosses(result.rpePresence.row(bscan), narrowestRpeLossUm / scan.spacing->lateralUm);
    for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
        settle(result, bscan, ascan, static_cast<float>(thinnestBandUm / scan.spacing->axialUm));
        dropUnseen(result, scan.bscan(bscan), bscan, ascan, visible);
    }
}

} // namespace retinacast
