#include "features/RetinaMaps.h"

#include "base/Parallel.h"
#include "image/Pixelwise.h"

namespace retinacast {
namespace {

float meanGreyUnder(const BScan& bscan, int ascan, double orpeRow, double axialUm) {
    if (std::isnan(orpeRow)) {
        return missing;
    }
    const double top = std::ceil(orpeRow + hypertransmissionTopUm / axialUm);
    const double bottom = std::ceil(orpeRow + hypertransmissionBottomUm / axialUm);
    const auto inPicture = [&](double row) { return static_cast<int>(std::clamp<double>(row, 0, bscan.grey.rows())); };
    int sum = 0;
    int count = 0;
    for (int row = inPicture(top), end = inPicture(bottom); row < end; ++row) {
        if (bscan.isValid(row, ascan)) {
            sum += bscan.grey(row, ascan);
            ++count;
        }
    }
    return count > 0 && 2 * count >= bottom - top ? static_cast<float>(sum) / static_cast<float>(count) : missing;
}

} // namespace

Map thicknessUmBelow(Boundary top, const Scan& scan, const Segmentation& segmentation) {
    const auto axialUm = static_cast<float>(scan.spacing.value().axialUm);
    Map thicknessUm = combined(segmentation.layers[top], segmentation.layers[Boundary::Orpe],
                               [=](float upper, float lower) { return (lower - upper) * axialUm; });
    for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
        if (!isGradable(scan, segmentation, bscan)) {
            std::ranges::fill(thicknessUm.row(bscan), missing);
        }
    }
    return thicknessUm;
}

RetinaMaps retinaMapsOf(const Scan& scan, const Segmentation& segmentation) {
    RetinaMaps maps{Map(scan.bscanCount(), scan.ascans(), missing), thicknessUmBelow(Boundary::Ilm, scan, segmentation),
                    thicknessUmBelow(Boundary::Elm, scan, segmentation)};
    parallelFor(scan.bscanCount(), [&](int bscan) {
        if (!isGradable(scan, segmentation, bscan)) {
            return;
        }
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            maps.hypertransmission(bscan, ascan) = meanGreyUnder(
                scan.bscan(bscan), ascan, segmentation.layers[Boundary::Orpe](bscan, ascan), scan.spacing->axialUm);
        }
    });
    return maps;
}

} // namespace retinacast
