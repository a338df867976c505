#include "report/HistoryFigures.h"

#include "report/Drawing.h"
#include "report/Overlays.h"
#include "report/TrendChart.h"
#include "wording/Colours.h"
#include "workflow/FafResults.h"

#include <QCoreApplication>

#include <ranges>

namespace retinacast {
namespace {

using namespace overlays;

struct HistoryFigures {
    Q_DECLARE_TR_FUNCTIONS(HistoryFigures)
};

template <class T>
Grid<T> cropped(const Grid<T>& grid, const QRect& region) {
    Grid<T> part(region.height(), region.width());
    for (int row = 0; row < part.rows(); ++row) {
        std::ranges::copy_n(grid.row(region.top() + row).begin() + region.left(), part.columns(),
                            part.row(row).begin());
    }
    return part;
}

/// Returns where it lies.
QRectF drawPicture(Page& page, const QRectF& box, const GreyImage& grey, PixelSize pixel, bool estimated, Eye eye) {
    const QSizeF sizeMm(grey.columns() * pixel.xUm / 1000, grey.rows() * pixel.yUm / 1000);
    const QRectF place = fitted(aboveCaption(box), sizeMm);
    const int side = std::clamp(std::max(grey.rows(), grey.columns()), 384, 768);
    const QSize pixels = sizeMm.scaled(side, side, Qt::KeepAspectRatio).toSize();
    page.painter().drawImage(place, imageOf(grey).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    drawScaleBar(page, place, sizeMm.width(), estimated);
    drawSides(page, place, eye);
    return place;
}

void drawFootLabel(Page& page, const QRectF& place, const QString& label) {
    drawLabel(page, place.translated(0, place.height() - 15), label, true);
}

QString pictureName(ViewKind kind, const QString& day) {
    return (kind == ViewKind::Faf ? HistoryFigures::tr("FAF, %1") : HistoryFigures::tr("OCT, %1")).arg(day);
}

/// Over the picture of `point`, if that is of the forecast's own visit.
std::optional<std::pair<Mask, Line>> ensembleOutline(const EyeHistory& eye, Measure measure, const TrendPoint& point) {
    const std::vector<const Forecast*> forecasts = forecastsBeside(eye, measure);
    if (forecasts.empty() || point.visit != eye.latestScanVisit) {
        return std::nullopt;
    }
    const Forecast& forecast = nearestToProjection(forecasts);
    const Line line{HistoryFigures::tr("%1, %2 months").arg(ensembleName(forecast)).arg(forecast.card.months),
                    colours::ofHorizon(forecast.card.months), Qt::DotLine};
    const std::optional<Mask> mask =
        kindOf(measure) == ViewKind::Faf ? outlineOnFaf(*eye.latestScan->fafAnalysis(), forecast) : forecast.mask;
    return mask ? std::optional(std::pair(*mask, line)) : std::nullopt;
}

void drawDateLegend(Page& page, const QRectF& place, const std::vector<Line>& lines) {
    double needed = 0;
    for (const Line& line : lines) {
        needed += Page::textWidth(line.label, captionStyle) + 21;
    }
    if (needed <= place.width() * 1.1) {
        drawLegend(page, place.bottomLeft(), lines, place.width());
        return;
    }
    const double ends = Page::textWidth(lines.back().label, captionStyle) + 8;
    // Clear of the next picture's dates.
    const QRectF row(place.left() + 5, place.bottom() + 2.5, place.width() - 10, 9);
    page.text(row, lines.front().label, captionStyle.aligned(Qt::AlignLeft | Qt::AlignVCenter));
    page.text(row, lines.back().label, captionStyle.aligned(Qt::AlignRight | Qt::AlignVCenter));
    QRectF swatch(row.left() + ends, row.top() + 2, (row.width() - 2 * ends) / static_cast<double>(lines.size()), 5);
    page.painter().setPen(QPen(quietInk, 0.3));
    for (const Line& line : lines) {
        page.painter().setBrush(line.colour);
        page.painter().drawRect(swatch);
        swatch.translate(swatch.width(), 0);
    }
}

} // namespace

void drawLatestPicture(Page& page, const QRectF& box, const EyeHistory& eye, Measure measure,
                       const Calendar& calendar) {
    const Trend& trend = eye.progression.trend(measure);
    if (trend.points.empty()) {
        return;
    }
    const ViewKind kind = kindOf(measure);
    const TrendPoint& point = trend.points.back();
    const View& view = *eye.progression.visits.at(point.visit).of(kind);
    const QRectF place = drawPicture(page, box, view.grey, view.pixelSize, view.estimated, eye.eye);
    std::vector<Line> lines;
    const Measure outer = kind == ViewKind::Faf ? Measure::Qdaf : Measure::EzLoss;
    for (const Measure each : {outer, measure}) {
        if (view.lesions.contains(each)) {
            lines.insert(lines.begin(),
                         {titleOf(each), colours::of(each), each == outer ? Qt::DashLine : Qt::SolidLine, 1});
            drawOutline(page, place, view.lesions.at(each).mask, lines.front());
        }
    }
    if (!view.doubtful.empty()) {
        lines.push_back({HistoryFigures::tr("Doubtful"), colours::doubt, Qt::DotLine});
        drawOutline(page, place, view.doubtful, lines.back());
    }
    if (const auto ensemble = ensembleOutline(eye, measure, point)) {
        lines.push_back(ensemble->second);
        drawOutline(page, place, ensemble->first, ensemble->second);
    }
    if (view.fovea) {
        drawCross(page, place, view.grey.rows(), view.grey.columns(), *view.fovea);
    }
    drawFootLabel(page, place, pictureName(kind, calendar(point.date)));
    drawLegend(page, place.bottomLeft(), lines, box.width());
}

void drawNestedOutlines(Page& page, const QRectF& box, const EyeHistory& eye, Measure measure,
                        const Calendar& calendar) {
    const Trend& trend = eye.progression.trend(measure);
    const ViewKind kind = kindOf(measure);
    const CommonFrame& frame = eye.progression.frame(kind);
    const TrendPoint* latest = trend.latestCompared();
    if (latest == nullptr) {
        return;
    }
    const QRect region = regionOfOutlines(trend, frame);
    const GreyImage grey = cropped(pictureInFrame(eye.progression, kind, latest->visit), region);
    const QRectF place = drawPicture(page, box, grey, frame.pixelSize, frame.estimated, eye.eye);
    std::vector<Line> lines;
    for (const auto& [point, colour] : std::views::zip(trend.points, coloursByDate(trend))) {
        if (point.compared) {
            lines.push_back({calendar(point.date), colour, Qt::SolidLine, trend.points.size() > 6 ? 0.5 : 0.8});
            drawOutline(page, place, cropped(point.outline, region), lines.back());
        }
    }
    if (frame.fovea) {
        drawCross(page, place, grey.rows(), grey.columns(), *frame.fovea - pixelAt(region.top(), region.left()));
    }
    drawFootLabel(page, place, titleOf(measure));
    drawDateLegend(page, place, lines);
}

} // namespace retinacast
