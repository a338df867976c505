#include "views/CheckingMaps.h"

#include "views/EnFaceView.h"
#include "views/EtdrsGrid.h"
#include "views/FafOverlays.h"
#include "views/Pictures.h"
#include "wording/Wording.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

struct CheckingMaps {
    Q_DECLARE_TR_FUNCTIONS(CheckingMaps)
};

/// The scale is fixed, so that visits and eyes can be compared by their colours.
MapPicture thicknessPicture(const Map& thicknessUm, double mostUm) {
    return {imageOf(thicknessUm, 0, mostUm, heatColours()), thicknessUm, [](float um) { return thicknessText(um); },
            ColourBar{heatColours(), decimalText(0, 0), thicknessText(mostUm)}};
}

MapPicture fafPicture(const FafAnalysis& faf) {
    constexpr int pixels = 512;
    return {
        stretchedImageOf(warped(faf.picture().grey, faf.fromScannedArea(pixels, pixels)->inverse(), pixels, pixels))};
}

} // namespace

QString titleOf(CheckingMap map) {
    const std::array titles{CheckingMaps::tr("Hypertransmission"), CheckingMaps::tr("Retinal thickness"),
                            CheckingMaps::tr("Outer retinal thickness"), CheckingMaps::tr("Registered FAF")};
    return titles.at(std::to_underlying(map));
}

std::shared_ptr<const void> sourceOf(CheckingMap map, const Analysis& analysis) {
    if (!analysis.hasScan() || analysis.scan().pattern != ScanPattern::Raster) {
        return nullptr;
    }
    if (map != CheckingMap::Faf) {
        return analysis.retinaMaps().shared();
    }
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    return faf != nullptr && faf->toEnFace() ? faf->registration().shared() : nullptr;
}

MapPicture pictureOf(CheckingMap map, const Analysis& analysis) {
    switch (map) {
    case CheckingMap::Hypertransmission:
        return greyPictureOf(analysis.retinaMaps()->hypertransmission, Feature::Mean);
    case CheckingMap::RetinalThickness:
        return thicknessPicture(analysis.retinaMaps()->retinaUm, 500);
    case CheckingMap::OuterThickness:
        return thicknessPicture(analysis.retinaMaps()->outerRetinaUm, 150);
    case CheckingMap::Faf:
        break;
    }
    return fafPicture(*analysis.fafAnalysis());
}

std::vector<Marker> fieldLabelsOf(CheckingMap map, const Analysis& analysis, const Affine& scanToPicture) {
    const std::optional<Thickness>& thickness = analysis.thickness();
    if (!thickness || (map != CheckingMap::RetinalThickness && map != CheckingMap::OuterThickness)) {
        return {};
    }
    const FieldsUm& means = map == CheckingMap::RetinalThickness ? thickness->retinaUm : thickness->outerRetinaUm;
    const Scan& scan = analysis.scan();
    const Affine toPicture = scanToPicture * micronsAround(*analysis.segmentation()->fovea, scan.spacing->enFace());
    constexpr double asideUm = 330; // clear of the cursor, which starts on the fovea
    std::vector<Point> placesUm{{0, asideUm}};
    for (const double radiusUm : {1000.0, 2150.0}) {
        placesUm.append_range(
            std::array<Point, 4>{{{0, -radiusUm}, {radiusUm, asideUm}, {0, radiusUm}, {-radiusUm, asideUm}}});
    }
    std::vector<Marker> labels;
    for (const Point placeUm : placesUm) {
        const std::optional<double> meanUm = means.at(*etdrsFieldAt(placeUm, scan.acquisition.eye));
        labels.push_back({toPicture(placeUm), Qt::white, Marker::Shape::None,
                          meanUm ? decimalText(*meanUm, 0) : CheckingMaps::tr("–"), 0});
    }
    return labels;
}

} // namespace retinacast
