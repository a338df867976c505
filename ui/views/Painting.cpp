#include "views/Painting.h"

#include "views/Canvas.h"
#include "views/Viewport.h"

#include <QPainter>
#include <QWidget>

namespace retinacast {
namespace {

constexpr int labelFlags = Qt::AlignLeft | Qt::TextWordWrap;
constexpr QMarginsF labelPadding(3, 1, 3, 1);
constexpr double ribbonBarHeight = 5;

class PainterCanvas : public QWidget, public ViewCanvas {
public:
    using QWidget::QWidget;

    QWidget* widget() override { return this; }

    void display(std::vector<Raster> rasters, const Affine& pictureToWidget) override {
        m_rasters = std::move(rasters);
        m_pictureToWidget = pictureToWidget;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), canvasBackground);
        for (const Raster& raster : m_rasters) {
            const auto [a, b, tx, c, d, ty] = m_pictureToWidget * raster.toPicture;
            painter.setTransform(QTransform(a, c, b, d, tx, ty));
            painter.setOpacity(raster.opacity);
            painter.setRenderHint(QPainter::SmoothPixmapTransform, raster.smooth);
            painter.drawImage(QPointF(-0.5, -0.5), raster.image);
        }
    }

private:
    std::vector<Raster> m_rasters;
    Affine m_pictureToWidget;
};

void paintLine(QPainter& painter, const Polyline& line, const Affine& pictureToWidget) {
    QPolygonF points;
    for (const Point& point : line.points) {
        // Points closer than a pixel or two cost time and cannot be seen.
        const QPointF onScreen = toQt(pictureToWidget(point));
        if (points.isEmpty() || (onScreen - points.back()).manhattanLength() >= 2 || &point == &line.points.back()) {
            points.append(onScreen);
        }
    }
    const bool isStroke = line.width > 4; // of a brush; round ends would only slow thin lines down
    const auto paint = [&](const QColor& colour, double width) {
        painter.setPen(QPen(colour, width, line.style, isStroke ? Qt::RoundCap : Qt::FlatCap,
                            isStroke ? Qt::RoundJoin : Qt::BevelJoin));
        if (line.closed) {
            painter.drawPolygon(points);
        } else {
            painter.drawPolyline(points);
        }
    };
    if (line.edged) {
        painter.setBrush(Qt::NoBrush);
        paint(QColor(0, 0, 0, 130), line.width + 1.6);
    }
    painter.setBrush(line.fill.alpha() > 0 ? QBrush(line.fill) : QBrush());
    paint(line.colour, line.width);
}

void paintMarker(QPainter& painter, const Marker& marker, QPointF at) {
    const double r = marker.radius;
    for (const QPen& pen : {QPen(labelBacking, 3.5), QPen(marker.colour, 1.5)}) {
        painter.setPen(pen);
        painter.setBrush(marker.shape == Marker::Shape::Dot ? QBrush(marker.colour) : QBrush());
        if (marker.shape == Marker::Shape::Cross) {
            for (const QPointF arm : {QPointF(r, 0), QPointF(-r, 0), QPointF(0, r), QPointF(0, -r)}) {
                painter.drawLine(at + arm * 0.3, at + arm);
            }
        } else if (marker.shape == Marker::Shape::Diamond) {
            painter.drawPolygon(QPolygonF{{r, 0}, {0, r}, {-r, 0}, {0, -r}}.translated(at));
        } else if (marker.shape != Marker::Shape::None) {
            painter.drawEllipse(at, r, r);
        }
    }
    const QRectF view = painter.window();
    if (!marker.label.isEmpty() && view.adjusted(-r, -r, r, r).contains(at)) {
        // Above and to the right, or on the other side where that would leave the view.
        QRectF box({}, sizeOfLabel(painter, marker.label, view.width()));
        const double offset = marker.shape == Marker::Shape::None ? -box.width() / 2 : r + 2;
        box.moveBottomLeft(at + QPointF(offset, marker.shape == Marker::Shape::None ? box.height() / 2 : 1 - r));
        if (box.right() > view.right()) {
            box.moveLeft(std::max(0.0, at.x() - offset - box.width()));
        }
        box.moveTop(std::max(0.0, box.top()));
        paintLabel(painter, box, marker.label, marker.colour);
    }
}

} // namespace

ViewCanvas* makePainterCanvas(QWidget* parent) {
    return new PainterCanvas(parent);
}

void paintDrawing(QPainter& painter, const Drawing& drawing, const Affine& pictureToWidget) {
    for (const Polyline& line : drawing.lines) {
        paintLine(painter, line, pictureToWidget);
    }
    for (const Marker& marker : drawing.markers) {
        paintMarker(painter, marker, toQt(pictureToWidget(marker.at)));
    }
}

QRectF paintRibbons(QPainter& painter, const std::vector<Ribbon>& ribbons, const Affine& pictureToWidget, QRectF area) {
    // A bar can lie anywhere across the view, so its name has a line of its own above it.
    const double height = painter.fontMetrics().ascent() + ribbonBarHeight + 3;
    for (const Ribbon& ribbon : ribbons) {
        const QRectF strip(area.left(), area.bottom() - height, area.width(), height);
        const double barTop = strip.bottom() - ribbonBarHeight - 1;
        painter.fillRect(strip, QColor(0, 0, 0, 215));
        painter.fillRect(QRectF(strip.left(), barTop + 2, strip.width(), 1), QColor(255, 255, 255, 45));
        for (const auto& [first, last] : ribbon.ranges) {
            const double left = pictureToWidget({first, 0}).x;
            const double right = pictureToWidget({last, 0}).x;
            painter.fillRect(QRectF(left, barTop, std::max(right - left, 1.0), ribbonBarHeight), ribbon.colour);
        }
        painter.setPen(ribbon.colour);
        painter.drawText(QPointF(strip.left() + 7, barTop - 3), ribbon.label);
        area.setBottom(strip.top());
    }
    return area;
}

QSizeF sizeOfLabel(const QPainter& painter, const QString& text, double greatestWidth) {
    const QRect room(0, 0, static_cast<int>(greatestWidth - labelPadding.left() - labelPadding.right()), 0);
    return QSizeF(painter.fontMetrics().boundingRect(room, labelFlags, text).size()).grownBy(labelPadding);
}

void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(labelBacking);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(colour);
    // A pixel to spare, so that rounding cannot wrap the last word.
    painter.drawText(box.marginsRemoved(labelPadding).adjusted(0, 0, 1, 0), labelFlags | Qt::TextDontClip, text);
}

} // namespace retinacast
