#include "lesions/Thickness.h"

#include "features/RetinaMaps.h"
#include "registration/Picture.h"

namespace retinacast {
namespace {

constexpr double leastSureShareOfField = 0.8;
constexpr double widestGapUm = 500; // further apart, the B-scans can miss the pit

Map sureThicknessUmBelow(Boundary top, const Scan& scan, const Segmentation& segmentation) {
    Map thicknessUm = thicknessUmBelow(top, scan, segmentation);
    for (int bscan = 0; bscan < thicknessUm.rows(); ++bscan) {
        for (int ascan = 0; ascan < thicknessUm.columns(); ++ascan) {
            if (!segmentation.isSure(top, bscan, ascan) || !segmentation.isSure(Boundary::Orpe, bscan, ascan)) {
                thicknessUm(bscan, ascan) = missing;
            }
        }
    }
    return thicknessUm;
}

/// On a fine grid around the fovea, since a field's edge cuts through B-scans.
FieldsUm meansOf(const Map& thicknessUm, PixelSize size, Point fovea, Eye eye) {
    constexpr double stepUm = 25;
    constexpr int steps = static_cast<int>(etdrsRadiiUm.back() / stepUm);
    PerEtdrsField sums{};
    PerEtdrsField known{};
    PerEtdrsField all{};
    for (int row = -steps; row < steps; ++row) {
        for (int column = -steps; column < steps; ++column) {
            const Point offUm = Point{column + 0.5, row + 0.5} * stepUm;
            if (const auto field = etdrsFieldAt(offUm, eye)) {
                const float um = valueAt(thicknessUm, fovea + Point{offUm.x / size.xUm, offUm.y / size.yUm}, missing);
                ++all[*field];
                known[*field] += std::isnan(um) ? 0 : 1;
                sums[*field] += std::isnan(um) ? 0 : um;
            }
        }
    }
    FieldsUm means;
    for (std::size_t field = 0; field < means.size(); ++field) {
        const bool needsEye = field > 0 && field % 2 == 0;
        if (known[field] >= leastSureShareOfField * all[field] && (!needsEye || eye != Eye::Unknown)) {
            means[field] = sums[field] / known[field];
        }
    }
    return means;
}

} // namespace

std::optional<Thickness> thicknessOf(const Scan& scan, const Segmentation& segmentation) {
    if (scan.pattern != ScanPattern::Raster || !scan.spacing || scan.spacing->betweenUm <= 0 ||
        scan.spacing->betweenUm > widestGapUm || !segmentation.fovea) {
        return std::nullopt;
    }
    const auto below = [&](Boundary top) {
        return meansOf(sureThicknessUmBelow(top, scan, segmentation), scan.spacing->enFace(), *segmentation.fovea,
                       scan.acquisition.eye);
    };
    return Thickness{below(Boundary::Ilm), below(Boundary::Elm)};
}

} // namespace retinacast
