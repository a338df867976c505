#include "progression/Timeline.h"

#include "report/Closeup.h"
#include "wording/Wording.h"

#include <QKeyEvent>

#include <ranges>

namespace retinacast {
namespace {

constexpr int thumbnailPixels = 160;
constexpr double betweenThumbnails = 4;

} // namespace

double pixelsPerPointOf(const QWidget& widget) {
    return widget.fontInfo().pixelSize() / 7.0;
}

ChartStyle chartStyleOf(const QWidget& widget) {
    const QColor ink = widget.palette().color(QPalette::WindowText);
    const auto faded = [&](int alpha) { return QColor(ink.red(), ink.green(), ink.blue(), alpha); };
    return {ink, faded(200), faded(36), widget.palette().color(QPalette::Window)};
}

Measure measureShownAt(const EyeHistory& eye, std::size_t visit, Measure wanted) {
    const VisitViews& views = eye.progression.visits.at(visit);
    if (views.of(kindOf(wanted)) != nullptr) {
        return wanted;
    }
    return views.faf ? Measure::Ddaf : Measure::RpeLoss;
}

Timeline::Timeline() {
    setMinimumSize(260, 150);
    setFocusPolicy(Qt::StrongFocus);
}

void Timeline::display(Contents contents) {
    m_contents = std::move(contents);
    m_thumbnails.clear();
    update();
    const EyeHistory* eye = m_contents.eye;
    if (eye == nullptr) {
        return;
    }
    const std::vector<TrendPoint>& points = eye->progression.trend(m_contents.measure).points;
    m_selected = points.empty() ? eye->visits.size() - 1 : points.back().visit;
    std::map<Measure, Closeup> closeups;
    for (std::size_t visit = 0; visit < eye->visits.size(); ++visit) {
        const Measure measure = measureShownAt(*eye, visit, m_contents.measure);
        closeups.try_emplace(measure, *eye, measure, QSize(thumbnailPixels, thumbnailPixels), m_contents.sideUm);
        m_thumbnails.push_back(closeups.at(measure).picture(visit));
        m_selected = eye->visits[visit].record.key == m_chosenByUser ? visit : m_selected;
    }
    setAccessibleDescription(dateText(*eye->visits[m_selected].record.date));
}

void Timeline::select(std::size_t visit) {
    const VisitRecord& record = m_contents.eye->visits.at(visit).record;
    if (std::exchange(m_selected, visit) != visit) {
        m_chosenByUser = record.key;
        setAccessibleDescription(dateText(*record.date));
        update();
        Q_EMIT selectedChanged();
    }
}

void Timeline::step(int visits) {
    if (const auto count = static_cast<int>(m_thumbnails.size()); count > 0) {
        select(static_cast<std::size_t>(std::clamp(static_cast<int>(m_selected) + visits, 0, count - 1)));
    }
}

double Timeline::thumbnailSide() const {
    const double share = (width() - betweenThumbnails) / static_cast<double>(m_thumbnails.size());
    return std::max(2.0, std::min({share - betweenThumbnails, 0.24 * height(), 96.0}));
}

QRectF Timeline::chartBox() const {
    const QRectF below = QRectF(rect()).adjusted(2, thumbnailSide() + fontMetrics().height() + 4, -2, 0);
    return {below.topLeft() / pixelsPerPointOf(*this), below.size() / pixelsPerPointOf(*this)};
}

double Timeline::xOfVisit(std::size_t visit) const {
    return m_contents.charts->xOf(*m_contents.eye->visits[visit].record.date, chartBox()) * pixelsPerPointOf(*this);
}

std::vector<QRectF> Timeline::places() const {
    std::vector<QRectF> all;
    const double side = thumbnailSide();
    double free = betweenThumbnails / 2;
    for (std::size_t visit = 0; visit < m_thumbnails.size(); ++visit) {
        all.emplace_back(std::max(free, xOfVisit(visit) - side / 2), fontMetrics().height(), side, side);
        free = all.back().right() + betweenThumbnails;
    }
    free = width() - betweenThumbnails / 2;
    for (auto& place : all | std::views::reverse) {
        place.moveRight(std::min(place.right(), free));
        free = place.left() - betweenThumbnails;
    }
    return all;
}

void Timeline::paintThumbnails() {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const ChartStyle style = chartStyleOf(*this);
    const std::vector<QRectF> all = places();
    const double plotTop = (chartBox().top() + 12) * pixelsPerPointOf(*this);
    const double plotBottom = (chartBox().bottom() - 12) * pixelsPerPointOf(*this);
    std::vector<QRectF> dated;
    const auto paint = [&](std::size_t visit, const QPen& pen, const QColor& ink) {
        const QRectF& place = all[visit];
        painter.setPen(QPen(pen.color(), 1));
        const QPointF top(xOfVisit(visit), plotTop);
        painter.drawLine(QPointF(place.center().x(), place.bottom()), top);
        painter.setPen(QPen(visit == m_selected ? style.quiet : style.grid, 1, Qt::DotLine));
        painter.drawLine(top, QPointF(top.x(), plotBottom));
        painter.drawImage(place, m_thumbnails[visit]);
        painter.setPen(pen);
        painter.drawRect(place);
        const QString date = dateText(*m_contents.eye->visits[visit].record.date);
        QRectF label(0, 0, fontMetrics().horizontalAdvance(date) + 6, place.top() - 1);
        label.moveLeft(std::max(0.0, std::min(place.center().x() - label.width() / 2, width() - label.width())));
        if (std::ranges::none_of(dated, [&](const QRectF& other) { return other.intersects(label); })) {
            painter.setPen(ink);
            painter.drawText(dated.emplace_back(label), Qt::AlignCenter, date);
        }
    };
    paint(m_selected, QPen(palette().color(QPalette::Accent), hasFocus() ? 4 : 2), style.ink);
    for (std::size_t visit = 0; visit < all.size(); ++visit) {
        if (visit != m_selected) {
            paint(visit, QPen(QColor(128, 128, 128, 130), 1), style.quiet);
        }
    }
}

void Timeline::paintEvent(QPaintEvent*) {
    if (m_contents.eye != nullptr) {
        paintThumbnails();
        Page page(*this, pixelsPerPointOf(*this));
        m_contents.charts->draw(page, chartBox(), m_contents.subject, chartStyleOf(*this));
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const auto all = static_cast<int>(m_thumbnails.size());
    const std::map<int, int> steps{{Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Home, -all}, {Qt::Key_End, all}};
    if (steps.contains(event->key())) {
        step(steps.at(event->key()));
    } else if (all > 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT chosen(m_contents.eye->visits[m_selected].record.key);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool Timeline::selectAt(QPointF place) {
    const std::vector<QRectF> all = places();
    const auto found = std::ranges::find_if(all, [&](const QRectF& each) { return each.contains(place); });
    if (found != all.end()) {
        select(static_cast<std::size_t>(found - all.begin()));
    }
    return found != all.end();
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    selectAt(event->position());
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (selectAt(event->position())) {
        Q_EMIT chosen(m_contents.eye->visits[m_selected].record.key);
    }
}

} // namespace retinacast
