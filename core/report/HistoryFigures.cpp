#include "report/HistoryFigures.h"

#include "image/MaskEdges.h"
#include "report/Closeup.h"
#include "report/Overlays.h"
#include "wording/Colours.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

using namespace overlays;

struct HistoryFigures {
    Q_DECLARE_TR_FUNCTIONS(HistoryFigures)
};

QSize pixelsFor(const QRectF& place) {
    return place.size().scaled(540, 540, Qt::KeepAspectRatio).toSize();
}

Line lesionLine(Measure measure) {
    return {titleOf(measure), colours::of(measure), Qt::SolidLine, 0.7};
}

Line firstLesionLine() {
    return {HistoryFigures::tr("first visit"), Qt::white, Qt::DashLine, 0.5};
}

Line doubtLine() {
    return {HistoryFigures::tr("doubtful"), colours::doubt, Qt::DotLine, 0.7};
}

bool hasDoubt(const View& view) {
    return view.doubtful.setPixels() > 0;
}

/// The scale, the sides, the fovea and a title.
void annotate(Page& page, const QRectF& place, const Closeup& closeup, std::size_t visit, Eye eye,
              const QString& title) {
    const QSize pixels = pixelsFor(place);
    if (const std::optional<Point> fovea = closeup.fovea(visit)) {
        drawCross(page, place, pixels.height(), pixels.width(), *fovea);
    }
    drawScaleBar(page, place, pixels.width() * closeup.pixelSize().xUm / 1000, closeup.isEstimated(visit));
    drawLabel(page, place, title, false);
    drawLabel(page, place.translated(0, place.height() - 15),
              (eye == Eye::Right ? HistoryFigures::tr("nasal") : HistoryFigures::tr("temporal")) + u" →", true);
    if (!closeup.isRegistered(visit)) {
        drawLabel(page, place.translated(0, 10), HistoryFigures::tr("not registered"), false);
    }
}

} // namespace

void drawThenAndNow(Page& page, const QRectF& box, const EyeHistory& eye, double sideUm, const Calendar& calendar) {
    const Measure measure = leadingMeasureOf(eye.progression);
    const std::vector<TrendPoint>& points = eye.progression.trend(measure).points;
    if (points.empty()) {
        return;
    }
    const auto started =
        std::ranges::find(points, eye.prognosis ? eye.prognosis->visit : points.back().visit, &TrendPoint::visit);
    const TrendPoint& first = points.front();
    const TrendPoint& latest = started == points.end() ? points.back() : *started;
    QRectF place(box.topLeft(), QSizeF((box.width() - 3) / 2, box.height()));
    const Closeup closeup(eye, measure, pixelsFor(place), sideUm);
    const auto titleFor = [&](const TrendPoint& point) {
        return (kindOf(measure) == ViewKind::Faf ? HistoryFigures::tr("FAF, %1") : HistoryFigures::tr("OCT, %1"))
            .arg(calendar(point.date));
    };
    page.picture(place, closeup.picture(first.visit, !calendar.tellsDates()));
    if (&first != &latest) {
        drawOutline(page, place, closeup.lesion(first.visit, measure), lesionLine(measure));
    }
    annotate(page, place, closeup, first.visit, eye.eye, titleFor(first));

    place.moveRight(box.right());
    page.picture(place, closeup.picture(latest.visit, !calendar.tellsDates()));
    if (&first != &latest && first.compared && latest.compared) {
        drawOutline(page, place, closeup.lesion(first.visit, measure), firstLesionLine());
    }
    drawOutline(page, place, closeup.lesion(latest.visit, measure), lesionLine(measure));
    // Over the outline, which can be wider than a year's growth.
    page.picture(place, closeup.expectedGrowth(latest.visit));
    if (const View& view = *eye.progression.visits[latest.visit].of(kindOf(measure)); hasDoubt(view)) {
        drawOutline(page, place, closeup.carried(latest.visit, view.doubtful.unpacked()), doubtLine());
    }
    annotate(page, place, closeup, latest.visit, eye.eye, titleFor(latest));
}

void drawThenAndNowLegend(Page& page, QPointF at, const PatientHistory& history) {
    std::vector<Line> lines;
    const auto addIf = [&](const auto& holds, const auto& lineFor) {
        for (const EyeHistory& eye : history.eyes) {
            const Trend& trend = eye.progression.trend(leadingMeasureOf(eye.progression));
            if (!trend.points.empty() && holds(eye, trend) &&
                !std::ranges::contains(lines, lineFor(trend.measure).label, &Line::label)) {
                lines.push_back(lineFor(trend.measure));
            }
        }
    };
    const auto anyView = [](auto holds) {
        return [holds](const EyeHistory& eye, const Trend& trend) {
            return std::ranges::any_of(trend.points, [&](const TrendPoint& point) {
                return holds(*eye.progression.visits[point.visit].of(kindOf(trend.measure)));
            });
        };
    };
    addIf([](const EyeHistory&, const Trend&) { return true; }, lesionLine);
    addIf([](const EyeHistory&, const Trend& trend) { return trend.points.size() > 1; },
          [](Measure) { return firstLesionLine(); });
    addIf(anyView(hasDoubt), [](Measure) { return doubtLine(); });
    for (const auto& [months, colour] : expectedRings) {
        addIf([](const EyeHistory& eye, const Trend&) { return eye.prognosis.has_value(); },
              [&](Measure) {
                  return Line{HistoryFigures::tr("expected in %1 months").arg(months), colour, Qt::SolidLine, 4};
              });
    }
    addIf(anyView([](const View& view) { return view.fovea.has_value(); }),
          [](Measure) { return Line{HistoryFigures::tr("fovea"), Qt::white, Qt::NoPen}; });
    drawLegend(page, at, lines);
}

void drawRingsOfGrowth(Page& page, const QRectF& box, const EyeHistory& eye, Measure measure,
                       const Calendar& calendar) {
    const Trend& trend = eye.progression.trend(measure);
    const TrendPoint* latest = trend.latestCompared();
    if (latest == nullptr) {
        return;
    }
    const QRectF place = aboveCaption(box);
    const Closeup closeup(eye, measure, pixelsFor(place), Closeup::sideUmOf(eye, measure));
    page.picture(place, closeup.picture(latest->visit, !calendar.tellsDates()));
    page.picture(place, closeup.rings(latest->visit));
    annotate(page, place, closeup, latest->visit, eye.eye, titleOf(measure));

    const QRectF row(place.left(), place.bottom() + 2.5, place.width(), 9);
    page.text(row, calendar(trend.points.front().date), captionStyle.aligned(Qt::AlignLeft | Qt::AlignVCenter));
    page.text(row, calendar(trend.points.back().date), captionStyle.aligned(Qt::AlignRight | Qt::AlignVCenter));
    const double ends = Page::textWidth(calendar(trend.points.back().date), captionStyle) + 4;
    const QRectF bar = row.adjusted(ends, 2, -ends, -2);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    ramp.setStops(stopsOfTime());
    page.painter().fillRect(bar, ramp);
}

} // namespace retinacast
