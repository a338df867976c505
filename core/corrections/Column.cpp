#include "corrections/Column.h"

#include "layers/GivenLayers.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr double thinnestBandUm = 3 * lostBandBelowUm;
constexpr float pushedConfidence = doubtfulBelow / 2;

float rowsOf(double depthUm, const Scan& scan) {
    return static_cast<float>(depthUm / scan.spacing.value().axialUm);
}

} // namespace

bool isLost(const Layers& layers, const Scan& scan, Boundary boundary, int bscan, int ascan) {
    return canBeLost(boundary) &&
           layers[nextBelow(boundary)](bscan, ascan) - layers[boundary](bscan, ascan) < rowsOf(lostBandBelowUm, scan);
}

Column::Column(Segmentation& segmentation, const Scan& scan, int bscan, int ascan)
    : m_segmentation(segmentation), m_bscan(bscan), m_ascan(ascan), m_lastRow(static_cast<float>(scan.rows() - 1)),
      m_lostRows(rowsOf(lostBandBelowUm, scan)), m_thinnestRows(rowsOf(thinnestBandUm, scan)) {}

void Column::place(Boundary boundary, float depth, float confidence) {
    if (std::isnan(depth)) {
        return;
    }
    const auto above = static_cast<float>(std::to_underlying(boundary));
    const float below = boundaryCount - 1 - above;
    depth = std::max(std::min(depth, m_lastRow - below * m_thinnestRows), above * m_thinnestRows);
    if (canBeLost(boundary) && std::abs(this->depth(nextBelow(boundary)) - depth) < m_lostRows) {
        depth = this->depth(nextBelow(boundary));
    }
    move(boundary, depth, confidence);
}

void Column::rest(Boundary boundary, float confidence) {
    if (const float below = depth(nextBelow(boundary)); !std::isnan(below)) {
        move(boundary, below, confidence);
    }
}

void Column::move(Boundary boundary, float depth, float confidence) {
    Depths before{};
    for (const Boundary each : allBoundaries) {
        before[each] = this->depth(each);
    }
    set(boundary, depth, confidence);
    settleAbove(boundary, before, confidence);
    settleBelow(boundary, before);
    judge(m_segmentation.ezPresence, Boundary::Ez, boundary, before);
    judge(m_segmentation.rpePresence, Boundary::Irpe, boundary, before);
}

void Column::settleAbove(Boundary moved, const Depths& before, float confidence) {
    Boundary lower = moved;
    for (const Boundary upper : allBoundaries | std::views::reverse) {
        if (upper >= moved || std::isnan(before[upper])) {
            continue;
        }
        const float gapBefore = before[lower] - before[upper];
        if (canBeLost(upper) && nextBelow(upper) == lower && gapBefore < m_lostRows) {
            if (depth(lower) != before[lower]) {
                set(upper, depth(lower), std::min(confidence, m_segmentation.confidence[lower](m_bscan, m_ascan)));
            }
        } else {
            keepApart(upper, lower, gapBefore);
        }
        lower = upper;
    }
}

void Column::settleBelow(Boundary moved, const Depths& before) {
    Boundary upper = moved;
    for (const Boundary lower : allBoundaries) {
        if (lower <= moved || std::isnan(before[lower])) {
            continue;
        }
        keepApart(lower, upper, upper == moved && canBeLost(moved) ? 0 : before[lower] - before[upper]);
        upper = lower;
    }
}

void Column::keepApart(Boundary pushed, Boundary pusher, float gapBefore) {
    const float direction = pushed > pusher ? 1 : -1;
    if (direction * (depth(pushed) - depth(pusher)) >= std::fmin(gapBefore, m_thinnestRows)) {
        return;
    }
    const float gap = gapBefore < m_lostRows ? 0 : m_thinnestRows;
    set(pushed, std::clamp(depth(pusher) + direction * gap, 0.0F, m_lastRow),
        std::min(pushedConfidence, m_segmentation.confidence[pushed](m_bscan, m_ascan)));
}

void Column::set(Boundary boundary, float depth, float confidence) {
    m_segmentation.layers[boundary](m_bscan, m_ascan) = depth;
    m_segmentation.confidence[boundary](m_bscan, m_ascan) = confidence;
}

void Column::judge(Map& presence, Boundary band, Boundary moved, const Depths& before) const {
    const float thickness = depth(nextBelow(band)) - depth(band);
    const bool touched = band == moved || thickness != before[nextBelow(band)] - before[band];
    if (touched && !std::isnan(thickness)) {
        presence(m_bscan, m_ascan) = thickness < m_lostRows ? 0 : 1;
    }
}

} // namespace retinacast
