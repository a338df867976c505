#include "views/Painting.h"

#include "report/Colours.h"
#include "views/Canvas.h"
#include "views/Viewport.h"

#include <QCoreApplication>
#include <QPainter>
#include <QWidget>

namespace retinacast {
namespace {

constexpr double margin = 7;
constexpr QColor ink{0xE8, 0xEA, 0xED};
constexpr QColor backing{0, 0, 0, 185};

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

/// Text on a dark backing, so that it can be read on any picture. Returns where it lies.
QRectF paintLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
                  const QColor& colour = ink) {
    if (text.isEmpty()) {
        return {area.topLeft(), QSizeF(0, 0)};
    }
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    const QRectF box = painter.boundingRect(area, flags, text).adjusted(-3, -1, 3, 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(backing);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(colour);
    painter.drawText(area, flags, text);
    return box;
}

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
    painter.setPen(QPen(line.colour, line.width, line.style, isStroke ? Qt::RoundCap : Qt::FlatCap,
                        isStroke ? Qt::RoundJoin : Qt::BevelJoin));
    painter.setBrush(line.fill.alpha() > 0 ? QBrush(line.fill) : QBrush());
    if (line.closed) {
        painter.drawPolygon(points);
    } else {
        painter.drawPolyline(points);
    }
}

void paintMarker(QPainter& painter, const Marker& marker, QPointF at) {
    const double r = marker.radius;
    for (const QPen& pen : {QPen(backing, 3.5), QPen(marker.colour, 1.5)}) {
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
    paintLabel(painter, {at + QPointF(r + 5, -r - 14), QSizeF(400, 40)}, Qt::AlignLeft, marker.label, marker.colour);
}

void paintColourBar(QPainter& painter, const ColourBar& bar, const QRectF& area) {
    const QRectF high = paintLabel(painter, area, Qt::AlignRight | Qt::AlignBottom, bar.high);
    const double width = std::min(70.0, area.width() / 4);
    const QRectF ramp(high.left() - 2 - width, high.center().y() - 4, width, 8);
    QImage colours(static_cast<int>(bar.colours.size()), 1, QImage::Format_RGB32);
    for (int index = 0; const QRgb colour : bar.colours) {
        colours.setPixel(index++, 0, colour);
    }
    painter.fillRect(ramp.adjusted(-1, -1, 1, 1), backing);
    painter.drawImage(ramp, colours);
    paintLabel(painter, {area.topLeft(), QPointF(ramp.left() - 5, area.bottom())}, Qt::AlignRight | Qt::AlignBottom,
               bar.low);
}

/// The largest of 1, 2 and 5 times a power of ten that is within the limit.
double roundLengthUm(double limitUm) {
    const double power = std::pow(10, std::floor(std::log10(limitUm)));
    return power * (limitUm >= 5 * power ? 5 : (limitUm >= 2 * power ? 2 : 1));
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

QRectF paintLanes(QPainter& painter, const std::vector<Lane>& lanes, const Affine& pictureToWidget, QRectF area) {
    const double height = painter.fontMetrics().height();
    for (const Lane& lane : lanes) {
        const QRectF strip(area.left(), area.bottom() - height, area.width(), height);
        painter.fillRect(strip, QColor(0, 0, 0, 200));
        for (const auto& [first, last] : lane.ranges) {
            const double left = pictureToWidget({first, 0}).x;
            const double right = pictureToWidget({last, 0}).x;
            painter.fillRect(QRectF(left, strip.center().y() - 3, std::max(right - left, 1.0), 6), lane.colour);
        }
        paintLabel(painter, strip.adjusted(margin, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter, lane.label);
        area.setBottom(strip.top());
    }
    return area;
}

void paintCaptions(QPainter& painter, const Captions& captions, const QRectF& area) {
    const QRectF inner = area.adjusted(margin, margin - 2, -margin, 2 - margin);
    const QRectF title = paintLabel(painter, inner, Qt::AlignLeft | Qt::AlignTop, captions.title);
    paintLabel(painter, inner.adjusted(0, title.height() + 2, 0, 0), Qt::AlignLeft | Qt::AlignTop, captions.notice,
               colours::orange);
    paintLabel(painter, inner, Qt::AlignLeft | Qt::AlignVCenter, captions.edges.left);
    paintLabel(painter, inner, Qt::AlignRight | Qt::AlignVCenter, captions.edges.right);
    const double underTitle = title.right() > inner.center().x() - 12 ? title.height() + 2 : 0;
    paintLabel(painter, inner.adjusted(0, underTitle, 0, 0), Qt::AlignHCenter | Qt::AlignTop, captions.edges.top);
    const double overBar = captions.colourBar && inner.width() < 420 ? painter.fontMetrics().height() + 4 : 0;
    paintLabel(painter, inner.adjusted(0, 0, 0, -overBar), Qt::AlignHCenter | Qt::AlignBottom, captions.edges.bottom);
    if (captions.colourBar) {
        paintColourBar(painter, *captions.colourBar, inner);
    }
}

void paintScaleBar(QPainter& painter, PixelSize screenPixel, const QRectF& area) {
    const double lengthUm = roundLengthUm(std::min(area.width() / 5 * screenPixel.xUm, 100 * screenPixel.yUm));
    const QPointF corner(area.left() + margin + 1, area.bottom() - margin - 1);
    QPolygonF bar{corner + QPointF(lengthUm / screenPixel.xUm, 0), corner};
    if (std::abs(screenPixel.xUm / screenPixel.yUm - 1) > 0.01) {
        bar.append(corner - QPointF(0, lengthUm / screenPixel.yUm));
    }
    for (const QPen& pen : {QPen(backing, 4), QPen(ink, 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)}) {
        painter.setPen(pen);
        painter.drawPolyline(bar);
    }
    const QString text = lengthUm >= 1000 ? QCoreApplication::translate("ScaleBar", "%L1 mm").arg(lengthUm / 1000)
                                          : QCoreApplication::translate("ScaleBar", "%L1 µm").arg(lengthUm);
    paintLabel(painter, {QPointF(corner.x() + 7, area.top()), QPointF(area.right(), corner.y() - 4)},
               Qt::AlignLeft | Qt::AlignBottom, text);
}

} // namespace retinacast
