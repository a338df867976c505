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
#include <utility>

namespace retinacast {
namespace {

constexpr double furthestNeighbourUm = 260; // beyond this the retina has changed too much

using TracedScan = std::vector<std::optional<TracedBScan>>; ///< by B-scan

TracedBScan tracedAlone(const Evidence& evidence) {
    return {traceLines(evidence),
            {{}, evidence.visible, evidence.ezPresence, evidence.rpePresence, evidence.foveaNearness},
            oddsAlong(evidence.ezPresence),
            oddsAlong(evidence.rpePresence)};
}

/// Traces each B-scan alone, and again once the two beside it have had their say. A volume's evidence is too large to
/// keep, so it holds that of a B-scan only until then.
class VolumeTracer {
public:
    explicit VolumeTracer(const Scan& scan)
        : m_scan(scan), m_alone(scan.bscanCount()), m_final(scan.bscanCount()), m_waiting(scan.bscanCount()) {}

    /// From any thread. A B-scan comes a second time after a GPU has failed.
    void add(int bscan, Evidence evidence) {
        TracedBScan alone = tracedAlone(evidence);
        std::vector<std::pair<int, Evidence>> ready;
        {
            const std::scoped_lock lock(m_guard);
            if (m_alone[bscan]) {
                return;
            }
            m_final[bscan] = m_alone[bscan] = std::move(alone);
            if (hasNeighbours(bscan)) {
                m_waiting[bscan] = std::move(evidence);
            }
            for (int middle = std::max(bscan - 1, 0); middle <= bscan + 1 && middle < m_scan.bscanCount(); ++middle) {
                if (m_waiting[middle] && m_alone[middle - 1] && m_alone[middle + 1]) {
                    ready.emplace_back(middle, *std::exchange(m_waiting[middle], std::nullopt));
                }
            }
        }
        for (const auto& [middle, itsEvidence] : ready) {
            traceBetween(middle, itsEvidence);
        }
    }

    const TracedScan& traced() const { return m_final; }

private:
    bool hasNeighbours(int bscan) const {
        return m_scan.pattern == ScanPattern::Raster && m_scan.spacing->betweenUm <= furthestNeighbourUm && bscan > 0 &&
               bscan + 1 < m_scan.bscanCount() && !m_scan.bscan(bscan - 1).isAbsent() &&
               !m_scan.bscan(bscan + 1).isAbsent();
    }

    void traceBetween(int bscan, const Evidence& evidence) {
        const TracedBScan& before = *m_alone[bscan - 1];
        const TracedBScan& own = *m_alone[bscan];
        const TracedBScan& after = *m_alone[bscan + 1];
        TracedBScan& result = *m_final[bscan];
        if (const std::optional<Expectation> expected = expectationOfNeighbours(before.trace, own.trace, after.trace)) {
            result.trace = traceLines(evidence, *expected);
        }
        for (const auto odds : {&TracedBScan::ezOdds, &TracedBScan::rpeOdds}) {
            result.*odds = oddsBetween(before.*odds, own.*odds, after.*odds);
        }
    }

    const Scan& m_scan;
    std::mutex m_guard;
    TracedScan m_alone;
    TracedScan m_final;
    std::vector<std::optional<Evidence>> m_waiting;
};

} // namespace

Segmenter::Segmenter(const std::filesystem::path& modelFile, Device device)
    : m_model(std::make_shared<BoundaryModel>(modelFile, device)) {}

Segmentation Segmenter::segment(const Scan& scan, const Progress& progress) const {
    const BScanFrame frame = BScanFrame::of(scan);
    const KeptMemory keptMemory;
    const int count = scan.bscanCount();
    const auto present = std::views::iota(0, count) |
                         std::views::filter([&](int bscan) { return !scan.bscan(bscan).isAbsent(); }) |
                         std::ranges::to<std::vector>();
    VolumeTracer tracer(scan);
    m_model->lookAtEach(
        static_cast<int>(present.size()), [&](int index) { return frame.picture(scan.bscan(present[index]).grey); },
        [&](int index, Evidence evidence) { tracer.add(present[index], std::move(evidence)); }, progress.part(0, 0.98));
    const TracedScan& traced = tracer.traced();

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
