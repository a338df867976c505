#include "views/EtdrsGrid.h"

#include "workflow/Analysis.h"

#include <QCoreApplication>

#include <numbers>

namespace retinacast {
namespace {

struct Etdrs {
    Q_DECLARE_TR_FUNCTIONS(Etdrs)
};

Point towards(double turns) {
    return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

EtdrsGrid gridOf(const Affine& micronsToPicture, ScaleSource source) {
    const Polyline style{.points = {}, .colour = QColor(255, 255, 255, 235), .width = 1.2, .edged = true};
    EtdrsGrid grid;
    for (const double radiusUm : etdrsRadiiUm) {
        grid.drawing.lines.push_back(circleOf(radiusUm, micronsToPicture, style));
    }
    for (const double turns : {0.125, 0.375, 0.625, 0.875}) {
        grid.drawing.lines.emplace_back(style).points = {micronsToPicture(towards(turns) * etdrsRadiiUm.front()),
                                                         micronsToPicture(towards(turns) * etdrsRadiiUm.back())};
    }
    if (source == ScaleSource::Nominal) {
        grid.notice = Etdrs::tr("The size of the ETDRS grid is an estimate.");
    }
    return grid;
}

EtdrsGrid withoutScale() {
    return {.notice = Etdrs::tr("No ETDRS grid without a scale.")};
}

EtdrsGrid withoutFovea() {
    return {.notice = Etdrs::tr("No ETDRS grid: the fovea's place here is not known.")};
}

} // namespace

Polyline circleOf(double radiusUm, const Affine& micronsToPicture, Polyline style) {
    constexpr int corners = 96;
    style.closed = true;
    for (int corner = 0; corner < corners; ++corner) {
        style.points.push_back(micronsToPicture(towards(static_cast<double>(corner) / corners) * radiusUm));
    }
    return style;
}

EtdrsGrid etdrsGridOfScan(const Analysis& analysis, std::optional<Affine> scanToPicture) {
    if (!analysis.hasScaledScan()) {
        return withoutScale();
    }
    const Scan& scan = analysis.scan();
    const Segmentation* lines = analysis.segmentation().get();
    if (scan.pattern != ScanPattern::Raster || lines == nullptr || !lines->fovea || !scanToPicture) {
        return withoutFovea();
    }
    if (scan.spacing->betweenUm <= 0) {
        return withoutScale();
    }
    return gridOf(*scanToPicture * micronsAround(*lines->fovea, scan.spacing->enFace()), scan.scaleSource);
}

EtdrsGrid etdrsGridOfFaf(const Analysis& analysis) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    if (faf == nullptr) {
        return withoutScale();
    }
    const std::optional<Point> fovea = faf->fovea();
    return fovea ? gridOf(micronsAround(*fovea, faf->picture().pixelSize), faf->fundus().scaleSource) : withoutFovea();
}

} // namespace retinacast
