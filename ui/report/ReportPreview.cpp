#include "report/ReportPreview.h"

#include <QPaintEvent>
#include <QPainter>

namespace retinacast {
namespace {

constexpr int gap = 12;
constexpr int widestPage = 1100;

} // namespace

ReportPreview::ReportPreview() {
    setWidget(new QWidget);
    setAlignment(Qt::AlignHCenter);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or its coming and going would change the pages' size
}

void ReportPreview::setPages(std::vector<QImage> pages) {
    m_pages = std::move(pages);
    arrange();
    Q_EMIT pagesChanged();
}

void ReportPreview::setWholePage(bool whole) {
    m_wholePage = whole;
    arrange();
}

void ReportPreview::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

bool ReportPreview::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::Paint) {
        paintPages(static_cast<QPaintEvent*>(event)->rect());
        return true;
    }
    return QScrollArea::eventFilter(watched, event);
}

void ReportPreview::arrange() {
    const QSize room(std::clamp(viewport()->width() - 2 * gap, 1, widestPage),
                     m_wholePage ? std::max(1, viewport()->height() - 2 * gap) : 2 * widestPage);
    m_pageSize = m_pages.empty() ? QSize(0, 0) : m_pages.front().size().scaled(room, Qt::KeepAspectRatio);
    m_scaled.assign(m_pages.size(), {});
    widget()->resize(m_pageSize.width() + 2, gap + pageCount() * (m_pageSize.height() + gap));
    widget()->update();
}

void ReportPreview::paintPages(const QRect& region) {
    QPainter painter(widget());
    painter.setPen(palette().color(QPalette::Mid));
    QRect place(QPoint(1, gap), m_pageSize);
    for (std::size_t page = 0; page < m_pages.size(); ++page) {
        if (place.intersects(region)) {
            if (m_scaled[page].isNull()) { // the painter's own scaling would drop thin lines
                m_scaled[page] = m_pages[page].scaled(m_pageSize * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                                      Qt::SmoothTransformation);
            }
            painter.drawImage(place, m_scaled[page]);
            painter.drawRect(place.adjusted(-1, -1, 0, 0));
        }
        place.translate(0, m_pageSize.height() + gap);
    }
}

} // namespace retinacast
