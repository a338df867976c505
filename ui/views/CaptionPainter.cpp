#include "views/CaptionPainter.h"

#include "views/Canvas.h"
#include "views/Painting.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace retinacast {
namespace {

struct ScaleBar {
    Q_DECLARE_TR_FUNCTIONS(ScaleBar)
};

constexpr double margin = 4;
constexpr double gap = 2;

/// The largest of 1, 2 and 5 times a power of ten that is within the limit.
double roundLengthUm(double limitUm) {
    const double power = std::pow(10, std::floor(std::log10(limitUm)));
    return power * (limitUm >= 5 * power ? 5 : (limitUm >= 2 * power ? 2 : 1));
}

QString scaleText(double lengthUm, Scale screen) {
    QString text =
        lengthUm >= 1000 ? ScaleBar::tr("%L1 mm").arg(lengthUm / 1000) : ScaleBar::tr("%L1 µm").arg(lengthUm);
    if (screen.estimated) {
        text = ScaleBar::tr("≈ %1").arg(text);
    }
    return isStretched(screen.pixel)
               ? ScaleBar::tr("%1, depth × %L2").arg(text).arg(screen.pixel.xUm / screen.pixel.yUm, 0, 'f', 1)
               : text;
}

} // namespace

CaptionPainter::CaptionPainter(QPainter& painter, const QRectF& area)
    : m_painter(painter), m_area(area.adjusted(margin, margin, -margin, -margin)) {}

QRectF CaptionPainter::reserve(QSizeF size, Qt::Alignment alignment) {
    QRectF box({}, size);
    box.moveCenter(m_area.center().toPoint());
    if (alignment.testFlag(Qt::AlignLeft)) {
        box.moveLeft(m_area.left());
    } else if (alignment.testFlag(Qt::AlignRight)) {
        box.moveRight(m_area.right());
    }
    const bool upwards = !alignment.testFlag(Qt::AlignTop);
    if (alignment.testFlag(Qt::AlignBottom)) {
        box.moveBottom(m_area.bottom());
    } else if (alignment.testFlag(Qt::AlignTop)) {
        box.moveTop(m_area.top());
    }
    const auto isInTheWay = [&box](const QRectF& other) { return other.adjusted(-gap, 0, gap, 0).intersects(box); };
    for (auto other = m_taken.end(); (other = std::ranges::find_if(m_taken, isInTheWay)) != m_taken.end();) {
        box.moveTop(upwards ? other->top() - gap - box.height() : other->bottom() + gap);
    }
    return m_taken.emplace_back(box);
}

void CaptionPainter::paintText(const QString& text, Qt::Alignment alignment, const QColor& colour) {
    if (!text.isEmpty()) {
        paintLabel(m_painter, reserve(sizeOfLabel(m_painter, text, m_area.width()), alignment), text, colour);
    }
}

void CaptionPainter::paintScaleBar(Scale screen) {
    const auto [xUm, yUm] = screen.pixel;
    const double lengthUm =
        roundLengthUm(std::min(m_area.width() / 5 * xUm, std::min(100.0, m_area.height() / 3) * yUm));
    const double upright = isStretched(screen.pixel) ? lengthUm / yUm : 0;
    const QString text = scaleText(lengthUm, screen);
    const QSizeF label = sizeOfLabel(m_painter, text, m_area.width());
    const double indent = upright > 0 ? 6 : 0;
    const QRectF box =
        reserve({std::max(lengthUm / xUm + 4, indent + label.width()), std::max(upright + 2, label.height() + 6)},
                Qt::AlignLeft | Qt::AlignBottom);
    const QPointF corner = box.bottomLeft() + QPointF(2, -2);
    QPolygonF bar{corner + QPointF(lengthUm / xUm, 0), corner};
    if (upright > 0) {
        bar.append(corner - QPointF(0, upright));
    }
    for (const QPen& pen : {QPen(labelBacking, 4), QPen(canvasInk, 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)}) {
        m_painter.setPen(pen);
        m_painter.drawPolyline(bar);
    }
    paintLabel(m_painter, {QPointF(box.left() + indent, box.bottom() - 6 - label.height()), label}, text, canvasInk);
}

void CaptionPainter::paintColourBar(const ColourBar& bar) {
    const QSizeF low = sizeOfLabel(m_painter, bar.low, m_area.width());
    const QSizeF high = sizeOfLabel(m_painter, bar.high, m_area.width());
    const double width = std::min(70.0, m_area.width() / 4);
    const QRectF box = reserve({low.width() + width + high.width(), high.height()}, Qt::AlignRight | Qt::AlignBottom);
    paintLabel(m_painter, box, {}, canvasInk);
    m_painter.drawText(QRectF(box.topLeft(), low), Qt::AlignCenter, bar.low);
    m_painter.drawText(QRectF(box.topRight() - QPointF(high.width(), 0), high), Qt::AlignCenter, bar.high);
    const QImage colours(reinterpret_cast<const uchar*>(bar.colours.constData()), static_cast<int>(bar.colours.size()),
                         1, QImage::Format_ARGB32);
    const QRectF ramp(box.left() + low.width(), box.center().y() - 4, width, 8);
    m_painter.fillRect(ramp.adjusted(-1, -1, 1, 1), Qt::darkGray);
    m_painter.drawImage(ramp, colours);
}

void CaptionPainter::paintCaptions(const Captions& captions, const QStringList& corner) {
    paintText(captions.title, Qt::AlignLeft | Qt::AlignTop, canvasInk);
    for (const QString& text : corner) {
        paintText(text, Qt::AlignRight | Qt::AlignTop, canvasInk);
    }
    paintText(captions.notice, Qt::AlignLeft | Qt::AlignTop, canvasCaution);
    for (const auto& [label, colour] : captions.legend) {
        paintText(label, Qt::AlignLeft | Qt::AlignTop, colour);
    }
    if (captions.colourBar) {
        paintColourBar(*captions.colourBar);
    }
    paintText(captions.edges.left, Qt::AlignLeft | Qt::AlignVCenter, canvasInk);
    paintText(captions.edges.right, Qt::AlignRight | Qt::AlignVCenter, canvasInk);
    paintText(captions.edges.top, Qt::AlignHCenter | Qt::AlignTop, canvasInk);
    paintText(captions.edges.bottom, Qt::AlignHCenter | Qt::AlignBottom, canvasInk);
}

void CaptionPainter::paintPlaceholder(const Captions& captions) {
    paintText(captions.title, Qt::AlignLeft | Qt::AlignTop, canvasInk);
    m_painter.setPen(canvasQuietInk);
    m_painter.drawText(m_area.adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap, captions.placeholder);
}

} // namespace retinacast
