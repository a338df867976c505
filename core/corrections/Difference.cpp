#include "corrections/Difference.h"

namespace retinacast {
namespace {

auto mapsOf(auto& segmentation) {
    std::vector maps{&segmentation.ezPresence, &segmentation.rpePresence};
    for (const Boundary boundary : allBoundaries) {
        maps.push_back(&segmentation.layers[boundary]);
        maps.push_back(&segmentation.confidence[boundary]);
    }
    return maps;
}

} // namespace

std::pair<std::size_t, std::size_t> differingRange(std::span<const float> a, std::span<const float> b) {
    const auto same = [&](std::size_t at) { return a[at] == b[at] || (std::isnan(a[at]) && std::isnan(b[at])); };
    std::size_t first = 0;
    std::size_t end = a.size();
    while (first < end && same(first)) {
        ++first;
    }
    while (first < end && same(end - 1)) {
        --end;
    }
    return {first, end};
}

Difference::Difference(const Segmentation& before, const Segmentation& after)
    : m_foveaBefore(before.fovea), m_foveaAfter(after.fovea) {
    const auto oldMaps = mapsOf(before);
    const auto newMaps = mapsOf(after);
    for (std::size_t map = 0; map < oldMaps.size(); ++map) {
        for (int bscan = 0; bscan < oldMaps[map]->rows(); ++bscan) {
            const std::span oldRow = oldMaps[map]->row(bscan);
            const std::span newRow = newMaps[map]->row(bscan);
            if (const auto [first, end] = differingRange(oldRow, newRow); first < end) {
                m_runs.push_back({map,
                                  bscan,
                                  first,
                                  {std::from_range, oldRow.subspan(first, end - first)},
                                  {std::from_range, newRow.subspan(first, end - first)}});
            }
        }
    }
    for (std::size_t bscan = 0; bscan < before.ungradable.size(); ++bscan) {
        if (before.ungradable[bscan] != after.ungradable[bscan]) {
            m_toggledBScans.push_back(bscan);
        }
    }
}

Segmentation Difference::applied(Segmentation before) const {
    write(before, &Run::after);
    before.fovea = m_foveaAfter;
    return before;
}

Segmentation Difference::reverted(Segmentation after) const {
    write(after, &Run::before);
    after.fovea = m_foveaBefore;
    return after;
}

void Difference::write(Segmentation& segmentation, std::vector<float> Run::* values) const {
    const auto maps = mapsOf(segmentation);
    for (const Run& run : m_runs) {
        std::ranges::copy(run.*values, maps[run.map]->row(run.bscan).subspan(run.first).begin());
    }
    for (const std::size_t bscan : m_toggledBScans) {
        segmentation.ungradable[bscan].flip();
    }
}

} // namespace retinacast
