#include "lesion/DoubtfulRegions.h"

#include "kit/Controls.h"
#include "state/FafEditor.h"
#include "steps/DoubtSheet.h"
#include "views/FafOverlays.h"
#include "views/ImageView.h"
#include "views/Pictures.h"
#include "wording/Wording.h"

namespace retinacast {
namespace {

/// With enough around it to tell a focus from a vessel or a shadow.
QRectF surroundingsOf(const Runs& region, PixelSize size) {
    constexpr double marginUm = 700;
    QRectF bounds;
    for (const Run& run : region) {
        bounds |= QRectF(run.first - 0.5, run.row - 0.5, run.count, 1);
    }
    return bounds.marginsAdded({marginUm / size.xUm, marginUm / size.yUm, marginUm / size.xUm, marginUm / size.yUm});
}

void zoomTo(ImageView& view, const QRectF& area) {
    const double whole = std::max(view.pictureSize().width(), view.pictureSize().height());
    view.setFocus();
    view.putKeyPointerAway(); // so that it comes back on the region
    view.setFraming({std::clamp(whole / std::max(area.width(), area.height()), 1.0, 3.0), fromQt(area.center())});
}

void showRegionIn(ImageView& tile, const FafAnalysis& faf, const Runs& region) {
    const PixelSize size = faf.picture().pixelSize;
    int counted = 0;
    forEachPixelOf(region,
                   [&](int row, int column) { counted += (*faf.grades())(row, column) == Grade::Ddaf ? 1 : 0; });
    tile.setScaleSource(faf.fundus().scaleSource);
    tile.setHome(surroundingsOf(region, size));
    tile.setDrawing("region", doubtsOf(faf, {region}));
    Captions captions;
    captions.title =
        (2 * counted > pixelsIn(region) ? DoubtSheet::tr("%1, counted as DDAF")
                                        : DoubtSheet::tr("%1, not counted as DDAF"))
            .arg(areaText(pixelsIn(region) * size.areaMm2(), false, faf.fundus().scaleSource == ScaleSource::Nominal));
    tile.setCaptions(captions);
}

std::vector<DoubtSheet::Tile> tilesOfRegions(FafEditor& editor, ImageView& view) {
    const FafAnalysis& faf = *editor.faf();
    const QImage picture = imageOf(faf.fundus().grey);
    const auto outlines = std::make_shared<const Drawing>(outlinesOfGrades(*faf.grades()));
    std::vector<DoubtSheet::Tile> tiles;
    for (const Runs& region : Doubts::of(editor.session()).unseenRegions()) {
        const auto show = [&editor, &view, picture, outlines, region](ImageView& tile) {
            tile.setPicture(picture, editor.faf()->picture().pixelSize);
            tile.setContrast(view.contrast());
            tile.setDrawing("grades", *outlines);
            showRegionIn(tile, *editor.faf(), region);
            Doubts::of(editor.session()).noteSeen(region);
        };
        tiles.push_back(
            {show, [&view, area = surroundingsOf(region, faf.picture().pixelSize)] { zoomTo(view, area); }});
    }
    return tiles;
}

void goToNextRegion(FafEditor& editor, ImageView& view) {
    const std::vector<Runs> regions = editor.canGrade() ? editor.faf()->undecidedRegions() : std::vector<Runs>();
    if (regions.empty()) {
        Q_EMIT editor.session().noted(DoubtSheet::tr("No region is doubtful."));
        return;
    }
    // From top to bottom, which needs no memory of a region that may have been removed since.
    const auto areaOf = [&](const Runs& region) { return surroundingsOf(region, editor.faf()->picture().pixelSize); };
    const auto order = [&, from = view.framing()](const Runs& region) {
        const QPointF centre = areaOf(region).center();
        const std::pair place(centre.y(), centre.x());
        const bool isHere = fromQt(centre) == from.centre;
        return std::pair(isHere || (from.zoom > 1 && place < std::pair(from.centre.y, from.centre.x)), place);
    };
    const Runs next = std::ranges::min(regions, {}, order);
    Doubts::of(editor.session()).revealOverlays();
    zoomTo(view, areaOf(next));
    Doubts::of(editor.session()).noteSeen(next);
}

} // namespace

void leadThroughDoubtfulRegions(QWidget* step, FafEditor& editor, ImageView& view, QMenu* menu) {
    new DoubtSheet(editor.session(), Part::Lesion, step, DoubtSheet::tr("Doubtful regions: %1 here, %2 to come"),
                   [&editor, &view] { return tilesOfRegions(editor, view); });
    addCommand(menu, "nextDoubtfulRegion", DoubtSheet::tr("&Next Doubtful Region"), DoubtSheet::tr("N"),
               [&editor, &view] { goToNextRegion(editor, view); })
        ->setAutoRepeat(false);
}

} // namespace retinacast
