#include "training/LossCurve.h"

#include "views/Canvas.h"
#include "wording/Colours.h"

#include <QLocale>
#include <QPainter>

namespace retinacast {

LossCurve::LossCurve() {
    setAccessibleName(tr("Loss curve"));
    setMinimumSize(200, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LossCurve::add(int step, int steps, double loss) {
    constexpr double memory = 0.9;
    if (!std::isfinite(loss)) {
        return;
    }
    if (!m_losses.isEmpty() && step <= m_losses.back().x()) {
        m_losses.clear();
        m_means.clear();
        m_highest = 0;
    }
    m_steps = steps;
    m_highest = std::max(m_highest, loss);
    m_losses.append({static_cast<double>(step), loss});
    m_means.append({static_cast<double>(step), m_means.isEmpty() ? loss : std::lerp(loss, m_means.back().y(), memory)});
    setAccessibleDescription(tr("Loss %L1 at step %L2 of %L3").arg(m_means.back().y(), 0, 'f', 3).arg(step).arg(steps));
    update();
}

void LossCurve::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), canvasBackground);
    painter.setPen(canvasQuietInk);
    if (m_highest <= 0) {
        painter.drawText(rect(), Qt::AlignCenter, tr("The loss is drawn here while a model is trained."));
        return;
    }
    const QString top = QLocale().toString(m_highest, 'f', 2);
    const QRectF plot = QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(top) + 14, 10, -10, -10);
    const QRectF scale(0, plot.top(), plot.left() - 6, plot.height());
    painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, top);
    painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, QLocale().toString(0));
    painter.drawText(plot, Qt::AlignRight | Qt::AlignTop, accessibleDescription());
    painter.drawPolyline(QPolygonF{plot.topLeft(), plot.bottomLeft(), plot.bottomRight()});

    const QTransform toPlot(plot.width() / m_steps, 0, 0, -plot.height() / m_highest, plot.left(), plot.bottom());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours::blue, 0));
    painter.drawPolyline(toPlot.map(m_losses));
    painter.setPen(QPen(canvasInk, 0));
    painter.drawPolyline(toPlot.map(m_means));
}

} // namespace retinacast
