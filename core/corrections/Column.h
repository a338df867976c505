#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// ELM, EZ and IRPE are lines of bands that can vanish; they then rest on the next line below.
constexpr bool canBeLost(Boundary boundary) {
    return boundary >= Boundary::Elm && boundary <= Boundary::Irpe;
}

constexpr Boundary nextBelow(Boundary boundary) {
    return static_cast<Boundary>(std::to_underlying(boundary) + 1);
}

/// Whether the band of `boundary` is collapsed in one A-scan. False where either of its lines is missing.
bool isLost(const Layers& layers, const Scan& scan, Boundary boundary, int bscan, int ascan);

/// The six lines of one A-scan. Every correction changes them through this class, which keeps its promises:
/// - lines stay in order, and a band is lost exactly where it is collapsed;
/// - a band is lost or comes back only when its own line is moved. So a resting line follows the one it rests on, and
///   a line that is pushed aside keeps a thin band. It also becomes doubtful, as nobody chose its place.
class Column {
public:
    /// The scan must have a scale. `segmentation` must outlive this object.
    Column(Segmentation& segmentation, const Scan& scan, int bscan, int ascan);

    float depth(Boundary boundary) const { return m_segmentation.layers[boundary](m_bscan, m_ascan); }
    float thinnestBandRows() const { return m_thinnestRows; }

    /// Moves a line, as far as the scan leaves room for the others. A missing depth changes nothing.
    void place(Boundary boundary, float depth, float confidence = 1);

    /// Rests a line on the one below, if that is known.
    void rest(Boundary boundary, float confidence = 1);

private:
    using Depths = PerBoundary<float>;

    void move(Boundary boundary, float depth, float confidence);
    void settleAbove(Boundary moved, const Depths& before, float confidence);
    void settleBelow(Boundary moved, const Depths& before);
    void keepApart(Boundary pushed, Boundary pusher, float gapBefore);
    void set(Boundary boundary, float depth, float confidence);
    void judge(Map& presence, Boundary band, Boundary moved, const Depths& before) const;

    Segmentation& m_segmentation;
    int m_bscan;
    int m_ascan;
    float m_lastRow;
    float m_lostRows;
    float m_thinnestRows;
};

} // namespace retinacast
