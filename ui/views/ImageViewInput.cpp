#include "views/ImageView.h"

#include <QApplication>
#include <QMouseEvent>

// What the mouse and the keys do in an ImageView.
namespace retinacast {
namespace {

constexpr int wheelNotch = QWheelEvent::DefaultDeltasPerStep;

} // namespace

void ImageView::setTool(PointerTool* tool) {
    cancelGesture();
    if (m_tool != nullptr) {
        m_tool->leave();
    }
    m_tool = tool;
    setMeasuring(false);
    showPointerShape();
}

void ImageView::cancelGesture() {
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Tool) {
        toolInHand()->cancel();
    }
}

void ImageView::setMeasuring(bool measuring) {
    if (measuring == m_measuring) {
        return;
    }
    cancelGesture();
    if (m_tool != nullptr) {
        m_tool->leave();
    }
    m_measuring = measuring;
    showPointerShape();
    updateOverlay();
    if (!measuring) {
        tellWindow(stateChanged);
    }
}

void ImageView::clearCalipers() {
    if (m_measuring) {
        cancelGesture();
    }
    m_calipers.reset(m_picture.size());
    updateOverlay();
}

void ImageView::showPointerShape() {
    setCursor(toolInHand() != nullptr ? toolInHand()->cursor() : Qt::ArrowCursor);
}

PointerEvent ImageView::pointerEvent(const QMouseEvent& event) const {
    return pointerEventAt(toPicture(event.position()), event.modifiers());
}

PointerEvent ImageView::pointerEventAt(Point place, Qt::KeyboardModifiers modifiers) const {
    const Affine toScreen = m_viewport.pictureToWidget();
    return {place, {toScreen.a, toScreen.d}, modifiers};
}

void ImageView::mousePressEvent(QMouseEvent* event) {
    putKeyPointerAway();
    if (m_picture.isNull() || m_gesture != Gesture::None) {
        return;
    }
    m_lastPointer = event->position();
    m_gestureButton = event->button();
    if (event->button() == Qt::RightButton) {
        m_gesture = Gesture::RightClick;
    } else if (event->button() != Qt::LeftButton || toolInHand() == nullptr ||
               event->modifiers() == Qt::ShiftModifier) {
        m_gesture = Gesture::Pan;
    } else {
        m_gesture = Gesture::Tool;
        toolInHand()->press(pointerEvent(*event));
    }
}

void ImageView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && (toolInHand() == nullptr || toolInHand()->onlyPoints())) {
        setMaximised(!isMaximised());
    } else {
        mousePressEvent(event);
    }
}

void ImageView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_lastPointer;
    if (isKeyHolding() ||
        (m_gesture == Gesture::RightClick && moved.manhattanLength() < QApplication::startDragDistance())) {
        return;
    }
    const QPointF last = std::exchange(m_lastPointer, event->position());
    switch (m_gesture) {
    case Gesture::Tool:
        toolInHand()->drag(pointerEvent(*event));
        updateOverlay();
        break;
    case Gesture::Pan:
        setFraming({framing().zoom, framing().centre + toPicture(last) - toPicture(m_lastPointer)});
        break;
    case Gesture::RightClick:
    case Gesture::Contrast:
        m_gesture = Gesture::Contrast;
        setContrast(m_contrast.changedBy(moved.x(), moved.y() / 2));
        break;
    case Gesture::None:
        if (toolInHand() != nullptr && !m_picture.isNull()) {
            toolInHand()->hover(pointerEvent(*event));
        }
    }
}

void ImageView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_gestureButton) {
        return;
    }
    const Gesture ended = std::exchange(m_gesture, Gesture::None);
    if (ended == Gesture::Tool) {
        toolInHand()->release(pointerEvent(*event));
        setMeasuring(false);
    } else if (ended == Gesture::RightClick) {
        tellWindow(menuWanted);
    }
}

void ImageView::wheelEvent(QWheelEvent* event) {
    const int turn = event->angleDelta().y();
    if (!m_wheelSteps || event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, static_cast<double>(turn) / wheelNotch), event->position());
    } else if (m_gesture == Gesture::None) {
        m_wheelRemainder -= turn; // a touchpad sends parts of a notch
        if (const int steps = m_wheelRemainder / wheelNotch; steps != 0) {
            m_wheelRemainder %= wheelNotch;
            Q_EMIT stepped(steps);
        }
    }
}

void ImageView::keyPressEvent(QKeyEvent* event) {
    const bool escape = event->key() == Qt::Key_Escape;
    if (escape && (m_gesture != Gesture::None || m_measuring)) {
        cancelGesture();
        setMeasuring(false);
        updateOverlay();
    } else if (escape && m_tool != nullptr && m_tool->isUnderWay()) {
        m_tool->cancel();
    } else if (escape && m_keyPointer) {
        putKeyPointerAway();
        leaveEvent(event);
    } else if (escape && !m_calipers.isEmpty()) {
        clearCalipers();
    } else {
        AbstractView::keyPressEvent(event);
    }
}

void ImageView::leaveEvent(QEvent*) {
    if (m_tool != nullptr && m_gesture == Gesture::None) {
        m_tool->leave();
    }
}

void ImageView::hideEvent(QHideEvent* event) {
    cancelGesture();
    putKeyPointerAway();
    setMeasuring(false);
    AbstractView::hideEvent(event);
}

} // namespace retinacast
