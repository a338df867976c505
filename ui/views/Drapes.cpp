#include "views/Drapes.h"

#include "kit/Sentences.h"
#include "views/EnFaceView.h"
#include "views/EtdrsGrid.h"
#include "views/Painting.h"
#include "views/Pictures.h"
#include "wording/Colours.h"

#include <QCoreApplication>
#include <QPainter>

namespace retinacast {
namespace {

struct Drapes {
    Q_DECLARE_TR_FUNCTIONS(Drapes)
};

constexpr QSize pictureSize(640, 640);
constexpr double lineWidth = 3; // thinner lines break up where the surface is seen at a slant

void paintOver(QPainter& painter, const QImage& image, double opacity) {
    painter.setOpacity(opacity);
    painter.drawImage(QRect({}, pictureSize), image);
    painter.setOpacity(1);
}

/// To QPainter, a pixel's centre lies half a pixel from its corner.
Affine toPicture(int rows, int columns) {
    return Affine{.tx = 0.5, .ty = 0.5} * sameArea({columns, rows}, pictureSize);
}

void paintOutline(QPainter& painter, const Mask& mask, QColor colour) {
    paintDrawing(painter, {linesAround(mask, {{}, colour, lineWidth})}, toPicture(mask.rows(), mask.columns()));
}

void paintLosses(QPainter& painter, const OctLesions& lesions, Captions& captions) {
    for (const auto& [mask, colour, name] : {std::tuple(&lesions.ezLoss.mask, colours::ezLoss, Drapes::tr("EZ loss")),
                                             {&lesions.rpeLoss.mask, colours::rpeLoss, Drapes::tr("RPE loss")}}) {
        paintOver(painter, imageOf(*mask, colour), 0.35);
        paintOutline(painter, *mask, colour);
        captions.legend.emplace_back(name, colour);
    }
}

void paintForecasts(QPainter& painter, const Analysis& analysis, Captions& captions) {
    if (!analysis.forecasts()) {
        captions.notice = Drapes::tr("There is no current forecast. Choose Analysis > Run Forecast.");
        return;
    }
    std::vector<const Forecast*> shown;
    for (const Forecast& forecast : *analysis.forecasts()) {
        if (forecast.withheld) {
            captions.notice = translated(*forecast.withheld);
        } else {
            shown.push_back(&forecast);
        }
    }
    if (shown.empty()) {
        return;
    }
    const Forecast& latest = *shown.back();
    paintOver(painter, imageOf(latest.probability, 0, 1, fadingHeatColours()), 0.6);
    captions.title = Drapes::tr("Probability of atrophy in %n months", nullptr, latest.card.months);
    captions.colourBar = {heatColours(), numberText(0), Drapes::tr("%L1 %").arg(100)};
    if (!std::ranges::all_of(shown, [](const Forecast* each) { return each->card.wasTestedOnPatients(); })) {
        captions.notice = (captions.notice + '\n' + Drapes::tr("The model was not tested on patients.")).trimmed();
    }
    paintOutline(painter, analysis.measurements()->rpeLoss.mask, colours::rpeLoss);
    captions.legend.emplace_back(Drapes::tr("RPE loss"), colours::rpeLoss);
    for (const Forecast* forecast : shown) {
        const int months = forecast->card.months;
        paintOutline(painter, forecast->mask, colours::ofHorizon(months));
        captions.legend.emplace_back(Drapes::tr("%n months", nullptr, months), colours::ofHorizon(months));
    }
}

} // namespace

Draping drapingOf(const Analysis& analysis, const Display& display, Drape drape) {
    if (drape == Drape::Nothing) {
        return {};
    }
    const Map& map = (*analysis.featureMaps())[display.slab][display.feature];
    const Range range = displayRange(map);
    Draping draping{QImage(pictureSize, QImage::Format_RGB32)};
    Captions& captions = draping.captions;
    captions.title = Drapes::tr("%1, %2").arg(titleOf(display.slab), titleOf(display.feature));
    captions.colourBar = colourBarOf(display.feature, range);
    QPainter painter(&draping.picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintOver(painter, imageOf(map, range), 1);
    if (display.overlays && drape == Drape::Losses) {
        paintLosses(painter, *analysis.measurements(), captions);
    } else if (display.overlays && drape == Drape::Forecast) {
        paintForecasts(painter, analysis, captions);
    }
    if (display.overlays && display.etdrsGrid) {
        EtdrsGrid grid = etdrsGridOfScan(analysis, toPicture(map.rows(), map.columns()));
        for (Polyline& line : grid.drawing.lines) {
            line.width = lineWidth;
        }
        paintDrawing(painter, grid.drawing, {});
        captions.notice = (captions.notice + '\n' + grid.notice).trimmed();
    }
    painter.end();
    return draping;
}

} // namespace retinacast
