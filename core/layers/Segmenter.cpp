#include "layers/Segmenter.h"

#include "base/Parallel.h"
#include "layers/BScanFrame.h"
#include "layers/BoundaryModel.h"
#include "layers/Fovea.h"
#include "layers/Neighbours.h"
#include "layers/Verdicts.h"
#include "learning/KeptMemory.h"

#include <ranges>

namespace retinacast {
namespace {

using enum Boundary;

constexpr float missingBelowVisibility = 0.3F;
constexpr double thinnestBandUm = 6;
constexpr double narrowestEzLossUm = 60;
constexpr double narrowestRpeLossUm = 125;  // the smallest lesion that reading centres grade
constexpr double furthestNeighbourUm = 260; // beyond this the retina has changed too much

/// A B-scan's result without the evidence, which is too large to keep for a whole volume.
struct Traced {
    Trace trace;
    Evidence verdicts;
    Profile ezOdds;
    Profile rpeOdds;
};

using TracedScan = std::vector<std::optional<Traced>>; ///< by B-scan
using Expectations = std::vector<std::optional<Expectation>>;

/// Traces those B-scans that have an expectation, however empty.
TracedScan traceEach(const BoundaryModel& model, const BScanFrame& frame, const Scan& scan,
                     const Expectations& expected, const Progress& progress) {
    std::vector<int> bscans;
    std::ranges::copy_if(std::views::iota(0, scan.bscanCount()), std::back_inserter(bscans),
                         [&](int bscan) { return expected[bscan].has_value(); });
    TracedScan traced(scan.bscanCount());
    const auto pictureOf = [&](int index) { return frame.picture(scan.bscan(bscans[index]).grey); };
    const auto trace = [&](int index, Evidence evidence) {
        Trace lines = traceLines(evidence, *expected[bscans[index]]);
        evidence.logProbability = {};
        traced[bscans[index]] = {std::move(lines), evidence, oddsAlong(evidence.ezPresence),
                                 oddsAlong(evidence.rpePresence)};
    };
    model.lookAtEach(static_cast<int>(bscans.size()), pictureOf, trace, progress);
    return traced;
}

/// The results once the two B-scans beside each have had their say.
TracedScan traceBetween(const BoundaryModel& model, const BScanFrame& frame, const Scan& scan, const TracedScan& alone,
                        const Progress& progress) {
    const int count = scan.bscanCount();
    const auto isBetween = [&](int bscan) {
        return bscan > 0 && bscan + 1 < count && alone[bscan - 1] && alone[bscan] && alone[bscan + 1];
    };
    Expectations expected(count);
    parallelFor(count, [&](int bscan) {
        if (isBetween(bscan)) {
            expected[bscan] =
                expectationOfNeighbours(alone[bscan - 1]->trace, alone[bscan]->trace, alone[bscan + 1]->trace);
        }
    });
    TracedScan traced = traceEach(model, frame, scan, expected, progress);
    for (int bscan = 0; bscan < count; ++bscan) {
        if (!traced[bscan]) {
            traced[bscan] = alone[bscan];
        }
        if (isBetween(bscan)) {
            for (const auto odds : {&Traced::ezOdds, &Traced::rpeOdds}) {
                *traced[bscan].*odds =
                    oddsBetween(*alone[bscan - 1].*odds, *alone[bscan].*odds, *alone[bscan + 1].*odds);
            }
        }
    }
    return traced;
}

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

void store(Segmentation& result, const Scan& scan, const BScanFrame& frame, int bscan, const Traced& traced) {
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

} // namespace

Segmenter::Segmenter(const std::filesystem::path& modelFile, Device device)
    : m_model(std::make_shared<BoundaryModel>(modelFile, device)) {}

Segmentation Segmenter::segment(const Scan& scan, const Progress& progress) const {
    const BScanFrame frame = BScanFrame::of(scan);
    const KeptMemory keptMemory;
    const int count = scan.bscanCount();
    Expectations none(count);
    for (int bscan = 0; bscan < count; ++bscan) {
        if (!scan.bscan(bscan).isAbsent()) {
            none[bscan].emplace();
        }
    }
    TracedScan traced = traceEach(*m_model, frame, scan, none, progress.part(0, 0.75));
    if (scan.pattern == ScanPattern::Raster && scan.spacing->betweenUm <= furthestNeighbourUm) {
        traced = traceBetween(*m_model, frame, scan, traced, progress.part(0.75, 0.98));
    }

    Segmentation result;
    result.layers = uniformLayers(count, scan.ascans());
    result.confidence = uniformLayers(count, scan.ascans(), 0);
    result.ezPresence = result.rpePresence = Map(count, scan.ascans(), missing);
    result.ungradable.assign(count, false);
    Map foveaNearness(count, scan.ascans(), missing);
    const auto finish = [&](int bscan) {
        if (traced[bscan]) {
            store(result, scan, frame, bscan, *traced[bscan]);
            std::ranges::copy(frame.toAscans(traced[bscan]->verdicts.foveaNearness), foveaNearness.row(bscan).begin());
        }
    };
    parallelFor(count, finish, progress.part(0.98, 1));
    result.fovea = locateFovea(scan, foveaNearness);
    return result;
}

std::vector<float> Segmenter::lineThrough(const Scan& scan, int bscan, Boundary boundary,
                                          std::span<const float> current, Point anchor) const {
    constexpr double reachUm = 700;
    const BScanFrame frame = BScanFrame::of(scan);
    const Evidence evidence = m_model->look(frame.picture(scan.bscan(bscan).grey));
    const int anchorAscan = std::clamp(static_cast<int>(std::lround(anchor.x)), 0, scan.ascans() - 1);
    const auto anchorRow = static_cast<float>(std::clamp<double>(anchor.y, 0, scan.rows() - 1));
    const int anchorColumn =
        std::clamp(static_cast<int>(std::lround(frame.toColumn(anchorAscan))), 0, frame.columns() - 1);

    Profile pins = frame.toColumns(current);
    for (int column = 0; float& pin : pins) {
        const bool free = std::abs(column++ - anchorColumn) * BScanFrame::lateralUm < reachUm;
        pin = free ? missing : frame.toFrameRow(pin);
    }
    pins[anchorColumn] = frame.toFrameRow(anchorRow);
    const Profile guide = smoothed(traceLines(evidence).rows[Orpe], 5);
    std::vector<float> solved = frame.toAscans(traceThrough(evidence, boundary, pins, guide));
    for (float& depth : solved) {
        depth = frame.toScanRow(depth);
    }

    // The path runs on a coarser grid, so the last fraction of a row is made up around the anchor.
    const float shortfall = anchorRow - solved[anchorAscan];
    std::vector<float> line(current.begin(), current.end());
    for (int ascan = 0; float& depth : line) {
        const double offUm = std::abs(ascan - anchorAscan) * scan.spacing->lateralUm;
        const float exact = solved[ascan++] + shortfall * static_cast<float>(std::exp(-offUm * offUm / (2 * 80 * 80)));
        if (offUm < reachUm) {
            const auto blend = static_cast<float>(std::min((reachUm - offUm) / 100, 1.0));
            depth = std::isnan(depth) ? exact : std::lerp(depth, exact, blend);
        }
    }
    return line;
}

} // namespace retinacast
