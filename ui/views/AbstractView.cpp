#include "views/AbstractView.h"

#include "views/Maximiser.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace retinacast {

const QEvent::Type AbstractView::stateChanged = static_cast<QEvent::Type>(QEvent::registerEventType());
const QEvent::Type AbstractView::menuWanted = static_cast<QEvent::Type>(QEvent::registerEventType());

AbstractView::AbstractView(QWidget* parent) : QWidget(parent), m_overlay(new QWidget(this)) {
    m_overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_overlay->installEventFilter(this);
    setContextMenuPolicy(Qt::PreventContextMenu); // only the release tells a click from a drag
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(60, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

AbstractView::~AbstractView() = default;

void AbstractView::setCanvas(QWidget* canvas) {
    m_canvas = canvas;
    canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    canvas->setFocusPolicy(Qt::NoFocus);
    m_overlay->raise();
}

void AbstractView::setMaximised(bool maximised) {
    if (maximised == isMaximised()) {
        return;
    }
    if (maximised) {
        setFocus();
        m_maximiser = std::make_unique<Maximiser>(this);
    } else {
        std::exchange(m_maximiser, nullptr)->restore();
    }
    updateOverlay();
    tellWindow(stateChanged);
}

QString AbstractView::maximisedHint() const {
    return isMaximised() && !m_inSnapshot ? tr("Esc shows all views") : QString();
}

QImage AbstractView::snapshot() {
    const QScopedValueRollback plain(m_inSnapshot, true);
    return grab().toImage();
}

void AbstractView::tellWindow(QEvent::Type type) {
    QEvent event(type);
    QCoreApplication::sendEvent(window(), &event);
}

void AbstractView::resizeEvent(QResizeEvent*) {
    if (!size().isEmpty()) { // as it is beside a maximised view
        m_canvas->setGeometry(rect());
        m_overlay->setGeometry(rect());
    }
}

void AbstractView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isMaximised()) {
        setMaximised(false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void AbstractView::focusInEvent(QFocusEvent*) {
    for (AbstractView* other : window()->findChildren<AbstractView*>()) {
        if (other != this) {
            other->setMaximised(false); // the keys must not work in a view that is out of sight
        }
    }
    updateOverlay();
}

void AbstractView::focusOutEvent(QFocusEvent*) {
    updateOverlay();
}

void AbstractView::showEvent(QShowEvent*) {
    tellWindow(stateChanged);
}

void AbstractView::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        setMaximised(false);
        tellWindow(stateChanged);
    }
}

bool AbstractView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_overlay || event->type() != QEvent::Paint) {
        return false;
    }
    QPainter painter(m_overlay);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlay(painter);
    if (hasFocus() && !m_inSnapshot) {
        painter.setPen(QPen(palette().accent(), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
    return true;
}

} // namespace retinacast
