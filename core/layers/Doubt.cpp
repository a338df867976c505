#include "layers/Doubt.h"

namespace retinacast {

std::vector<DoubtfulBScan> rankByDoubt(const Segmentation& segmentation) {
    constexpr double worthALook = 0.03; // about 0.2 mm of a usual B-scan
    // CS is left out: it is often unclear in a good scan, and no area or bundled forecast depends on it.
    const auto retinal = std::span(allBoundaries).first(boundaryCount - 1);
    const Map& shape = segmentation.confidence[Boundary::Ilm];
    std::vector<DoubtfulBScan> ranked;
    for (int bscan = 0; bscan < shape.rows(); ++bscan) {
        int doubtful = 0;
        for (int ascan = 0; ascan < shape.columns(); ++ascan) {
            doubtful += std::ranges::any_of(retinal, [&](Boundary boundary) {
                return segmentation.confidence[boundary](bscan, ascan) < doubtfulBelow;
            });
        }
        const double doubt = static_cast<double>(doubtful) / shape.columns();
        if (doubt >= worthALook && !segmentation.ungradable[bscan]) {
            ranked.push_back({bscan, doubt});
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &DoubtfulBScan::doubt);
    return ranked;
}

} // namespace retinacast
