#include "cohort/CoursePlot.h"

#include "wording/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace retinacast {
namespace {

constexpr double pickingReach = 8;

std::span<const MarkedArea> areasIn(const EyeRow& row) {
    return row.figures ? std::span(row.figures->course) : std::span<const MarkedArea>();
}

double distanceToStretch(QPointF place, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double share =
        along.isNull() ? 0 : QPointF::dotProduct(place - from, along) / QPointF::dotProduct(along, along);
    return QLineF(place, from + along * std::clamp(share, 0.0, 1.0)).length();
}

} // namespace

CoursePlot::CoursePlot() {
    setObjectName("coursePlot");
    setAccessibleName(tr("The area of each eye over time"));
    setMinimumSize(24 * fontMetrics().height(), 9 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CoursePlot::showEyes(ShownEyes eyes) {
    m_eyes = std::move(eyes);
    m_chosen = nullptr;
    m_measures.clear();
    m_years = m_rootMm = 1;
    for (const EyeRow* row : m_eyes.rows) {
        for (const MarkedArea& area : areasIn(*row)) {
            m_measures.insert(row->figures->measure);
            m_years = std::max(m_years, std::ceil(yearsBetween(areasIn(*row).front().date, area.date) - 0.02));
            m_rootMm = std::max(m_rootMm, std::ceil(std::sqrt(area.mm2.number)));
        }
    }
    m_all = {};
    update();
}

void CoursePlot::setChosen(const EyeRow* row) {
    m_chosen = row;
    update();
}

QRectF CoursePlot::frame() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(3 * line, 2 * line, -2 * line, -2.8 * line);
}

QPointF CoursePlot::placeOf(double years, double mm2) const {
    const QRectF within = frame();
    return within.bottomLeft() +
           QPointF(within.width() * years / m_years, -within.height() * std::sqrt(mm2) / m_rootMm);
}

QPolygonF CoursePlot::courseOf(const EyeRow& row) const {
    QPolygonF places;
    for (const MarkedArea& area : areasIn(row)) {
        places << placeOf(yearsBetween(areasIn(row).front().date, area.date), area.mm2.number);
    }
    return places;
}

void CoursePlot::paintAxes(QPainter& painter) const {
    const double line = fontMetrics().height();
    const QRectF within = frame();
    const auto tick = [&](QLineF rule, QRectF label, int alignment, int number) {
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(rule);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(label, alignment, QString::number(number));
    };
    for (int root = 0; root <= m_rootMm; root += qCeil(m_rootMm * 1.3 * line / std::max(line, within.height()))) {
        const double y = placeOf(0, root * root).y();
        tick({within.left(), y, within.right(), y}, {0, y - line, within.left() - line / 2, 2 * line},
             Qt::AlignRight | Qt::AlignVCenter, root * root);
    }
    for (int year = 0; year <= m_years; year += qCeil(m_years / 12)) {
        const double x = placeOf(year, 0).x();
        tick({x, within.top(), x, within.bottom()}, {x - line, within.bottom() + 2, 2 * line, line}, Qt::AlignCenter,
             year);
    }
    painter.drawText(rect().adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("Years since the eye's first compared visit"));
}

void CoursePlot::paintLegend(QPainter& painter) const {
    const double line = fontMetrics().height();
    QPointF place(line / 2, 1.2 * line);
    const auto add = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(place, text);
        place.rx() += fontMetrics().horizontalAdvance(text) + line / 2;
    };
    add(tr("Area, mm², on a root scale"), palette().color(QPalette::Text));
    for (const Measure measure : m_measures) {
        add(QStringLiteral("   ●"), colours::of(measure));
        add(titleOf(measure), palette().color(QPalette::Text));
    }
    add(QStringLiteral("   ") + tr("Dashed or hollow: a lower bound"), palette().color(QPalette::Text));
}

void CoursePlot::paintCourse(QPainter& painter, const EyeRow& row, QPen pen, double radius) const {
    const std::span<const MarkedArea> areas = areasIn(row);
    const QPolygonF places = courseOf(row);
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const QPointF place = places[static_cast<qsizetype>(index)];
        const bool isCut = areas[index].mm2.marks.lowerBound;
        if (index > 0) {
            pen.setStyle(isCut || areas[index - 1].mm2.marks.lowerBound ? Qt::DashLine : Qt::SolidLine);
            painter.setPen(pen);
            painter.drawLine(places[static_cast<qsizetype>(index) - 1], place);
        }
        if (areas.size() == 1 || &row == m_chosen) {
            painter.setPen(pen.color());
            painter.setBrush(isCut ? palette().base() : pen.color());
            painter.drawEllipse(place, radius, radius);
        }
    }
}

void CoursePlot::paintEvent(QPaintEvent*) {
    if (m_all.size() != size() * devicePixelRatio()) {
        const EyeRow* chosen = std::exchange(m_chosen, nullptr);
        m_all = QPixmap(size() * devicePixelRatio());
        m_all.setDevicePixelRatio(devicePixelRatio());
        m_all.fill(palette().color(QPalette::Base));
        QPainter painter(&m_all);
        painter.setFont(font());
        paintAxes(painter);
        paintLegend(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::clamp(6 / std::sqrt(1.0 + static_cast<double>(m_eyes.rows.size())), 0.15, 1.0));
        for (const EyeRow* row : m_eyes.rows) {
            if (row->figures) {
                paintCourse(painter, *row, QPen(colours::of(row->figures->measure), 0, Qt::SolidLine, Qt::FlatCap),
                            2.5);
            }
        }
        m_chosen = chosen;
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_all);
    if (m_chosen != nullptr) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintCourse(painter, *m_chosen, QPen(palette().color(QPalette::Text), 2.5), 4.5);
    }
}

void CoursePlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_all = {};
    }
    QWidget::changeEvent(event);
}

const EyeRow* CoursePlot::rowNear(QPointF place) const {
    const EyeRow* nearest = nullptr;
    double least = pickingReach;
    for (const EyeRow* row : m_eyes.rows) {
        const QPolygonF places = courseOf(*row);
        for (qsizetype index = 0; index < places.size(); ++index) {
            const double distance = distanceToStretch(place, places[std::max<qsizetype>(0, index - 1)], places[index]);
            if (distance < least) {
                least = distance;
                nearest = row;
            }
        }
    }
    return nearest;
}

void CoursePlot::mousePressEvent(QMouseEvent* event) {
    if (const EyeRow* row = rowNear(event->position())) {
        Q_EMIT picked(row);
    }
}

void CoursePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const EyeRow* row = rowNear(event->position())) {
        Q_EMIT picked(row);
        Q_EMIT opened();
    }
}

} // namespace retinacast
