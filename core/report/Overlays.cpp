#include "report/Overlays.h"

#include "report/Drawing.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace retinacast::overlays {
namespace {

struct Overlays {
    Q_DECLARE_TR_FUNCTIONS(Overlays)
};

constexpr QColor labelBacking{0, 0, 0, 150};

void stroke(Page& page, const QPainterPath& path, const Line& line) {
    const QPen halo(darkHalo, line.width + 0.7, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    page.painter().strokePath(path, halo);
    page.painter().strokePath(path, QPen(line.colour, line.width, line.dashes, Qt::FlatCap, Qt::RoundJoin));
}

/// Most points of a traced outline lie on a straight stretch, and would only swell the PDF.
QPolygonF cornersOf(const QPolygonF& outline) {
    QPolygonF corners;
    for (qsizetype at = 0; at < outline.size(); ++at) {
        if (at == 0 || at + 1 == outline.size() || outline[at] - outline[at - 1] != outline[at + 1] - outline[at]) {
            corners << outline[at];
        }
    }
    return corners;
}

} // namespace

QTransform ontoPage(int rows, int columns, const QRectF& place) {
    return QTransform::fromTranslate(place.left(), place.top())
        .scale(place.width() / columns, place.height() / rows)
        .translate(0.5, 0.5);
}

void drawOutline(Page& page, const QRectF& place, const Mask& mask, const Line& line) {
    QPainterPath path;
    for (const QPolygonF& outline : outlinesOf(mask)) {
        path.addPolygon(ontoPage(mask.rows(), mask.columns(), place).map(cornersOf(outline)));
    }
    stroke(page, path, line);
}

void drawCross(Page& page, const QRectF& place, int rows, int columns, Point point) {
    const QPointF at = ontoPage(rows, columns, place).map(QPointF(point.x, point.y));
    if (place.contains(at)) {
        drawCross(page, at);
    }
}

void drawCross(Page& page, QPointF at) {
    QPainterPath cross;
    cross.addPolygon({{at - QPointF(3, 0), at + QPointF(3, 0)}});
    cross.addPolygon({{at - QPointF(0, 3), at + QPointF(0, 3)}});
    page.painter().strokePath(cross, QPen(Qt::black, 2.4, Qt::SolidLine, Qt::SquareCap));
    page.painter().strokePath(cross, QPen(Qt::white, 0.8, Qt::SolidLine, Qt::SquareCap));
}

void drawLegend(Page& page, QPointF at, const std::vector<Line>& lines, double room) {
    constexpr double besideLabel = 21;
    double labels = 0;
    for (const Line& line : lines) {
        labels += Page::textWidth(line.label, captionStyle);
    }
    TextStyle style = captionStyle;
    style.points *= std::clamp((room - besideLabel * static_cast<double>(lines.size())) / (labels + 1), 0.6, 1.0);
    for (const Line& line : lines) {
        QPainterPath sample(at + QPointF(0, 7));
        sample.lineTo(at + QPointF(12, 7));
        if (line.dashes == Qt::NoPen) {
            drawCross(page, at + QPointF(7, 7));
        } else {
            page.painter().fillRect(QRectF(at + QPointF(-0.5, 4.5), QSizeF(13, 5)), QColor(0x50, 0x50, 0x50));
            page.painter().strokePath(sample, QPen(line.colour, std::max(1.0, line.width), line.dashes, Qt::FlatCap));
        }
        const double width = Page::textWidth(line.label, style);
        page.text({at.x() + 14, at.y() + 2.5, width + 4, 9}, line.label, style.aligned(Qt::AlignVCenter));
        at.rx() += width + besideLabel;
    }
}

void drawScaleBar(Page& page, const QRectF& place, double widthMm, bool estimated) {
    const double length = place.width() / widthMm;
    if (length < place.width() / 2) {
        const TextStyle style{.points = 6, .colour = Qt::white};
        const QString label = QString::fromUtf8(estimated ? "≈ " : "") + Overlays::tr("1 mm");
        const QRectF backing(place.left() + 3, place.bottom() - 16,
                             std::max(length, Page::textWidth(label, style) + 1) + 6, 13);
        page.painter().fillRect(backing, labelBacking);
        page.painter().fillRect(QRectF(backing.left() + 3, backing.bottom() - 3.5, length, 1.5), Qt::white);
        page.text(backing.adjusted(3, 1, 0, 0), label, style);
    }
}

void drawLabel(Page& page, const QRectF& place, const QString& label, bool onRight) {
    const TextStyle style{.points = 6, .colour = Qt::white, .alignment = Qt::AlignCenter};
    const double width = Page::textWidth(label, style) + 6;
    const QRectF backing(onRight ? place.right() - width - 3 : place.left() + 3, place.top() + 3, width, 9);
    page.painter().fillRect(backing, labelBacking);
    page.text(backing, label, style);
}

void drawSides(Page& page, const QRectF& place, Eye eye) {
    if (eye == Eye::Unknown) {
        return;
    }
    for (const bool onRight : {false, true}) {
        drawLabel(page, place, onRight == (eye == Eye::Right) ? Overlays::tr("nasal") : Overlays::tr("temporal"),
                  onRight);
    }
}

} // namespace retinacast::overlays
