#include "layers/Segmenter.h"

#include "base/Parallel.h"
#include "layers/BScanFrame.h"
#include "layers/BoundaryModel.h"
#include "layers/Fovea.h"
#include "layers/Neighbours.h"
#include "layers/TracedBScan.h"
#include "layers/Verdicts.h"
#include "learning/KeptMemory.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr double furthestNeighbourUm = 260; // beyond this the retina has changed too much

using TracedScan = std::vector<std::optional<TracedBScan>>; ///< by B-scan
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
            for (const auto odds : {&TracedBScan::ezOdds, &TracedBScan::rpeOdds}) {
                *traced[bscan].*odds =
                    oddsBetween(*alone[bscan - 1].*odds, *alone[bscan].*odds, *alone[bscan + 1].*odds);
            }
        }
    }
    return traced;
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
            enterInto(result, scan, frame, bscan, *traced[bscan]);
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
    const Profile guide = smoothed(traceLines(evidence).rows[Boundary::Orpe], 5);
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
