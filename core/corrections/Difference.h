#pragma once

#include "eye/Layers.h"

namespace retinacast {

/// What one correction changed, and no more, so that a long history of them stays small.
class Difference {
public:
    /// Both must be segmentations of one scan.
    Difference(const Segmentation& before, const Segmentation& after);

    bool empty() const { return m_runs.empty() && m_toggledBScans.empty() && m_foveaBefore == m_foveaAfter; }

    Segmentation applied(Segmentation before) const;
    Segmentation reverted(Segmentation after) const;

private:
    struct Run {
        std::size_t map = 0;
        int bscan = 0;
        std::size_t first = 0;
        std::vector<float> before;
        std::vector<float> after;
    };

    void write(Segmentation& segmentation, std::vector<float> Run::* values) const;

    std::vector<Run> m_runs;
    std::vector<std::size_t> m_toggledBScans;
    std::optional<Point> m_foveaBefore;
    std::optional<Point> m_foveaAfter;
};

/// From the first index at which two equally long rows differ to one past the last. Missing equals missing.
std::pair<std::size_t, std::size_t> differingRange(std::span<const float> a, std::span<const float> b);

} // namespace retinacast
