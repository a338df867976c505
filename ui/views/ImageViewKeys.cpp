#include "views/ArrowKeys.h"
#include "views/ImageView.h"

#include <QKeyEvent>

// The pointer that the keys move in an ImageView. Tools cannot tell it from the mouse.
namespace retinacast {
namespace {

constexpr double keyStridePixels = 8; // of the screen
constexpr double keyMargin = 0.2;     // of the picture; the middle of the disc often lies beside it

} // namespace

bool ImageView::event(QEvent* event) {
    // Here, so that it comes before what a derived view does with the arrows.
    if (event->type() == QEvent::KeyPress && !m_picture.isNull() && workKeyPointer(*static_cast<QKeyEvent*>(event))) {
        updateOverlay();
        return true;
    }
    if (event->type() == QEvent::FocusOut && isKeyHolding()) {
        cancelGesture();
    }
    return AbstractView::event(event);
}

bool ImageView::workKeyPointer(const QKeyEvent& key) {
    const std::optional<Point> way = directionOf(key.key());
    const bool isSpace = key.key() == Qt::Key_Space;
    if ((m_gesture != Gesture::None && !isKeyHolding()) || (!way && !isSpace)) {
        return false;
    }
    if (!m_keyPointer) {
        if (!isSpace && (toolInHand() == nullptr || !toolInHand()->takesArrows())) {
            return false;
        }
        moveKeyPointer(framing().centre);
    } else if (way) {
        const double stride = key.modifiers().testFlag(Qt::ShiftModifier) ? 1 : keyStridePixels;
        moveKeyPointer(toPicture(toWidget(*m_keyPointer) + toQt(*way * stride)));
    } else if (toolInHand() != nullptr && !key.isAutoRepeat()) {
        pressKeyPointer();
    }
    return true;
}

void ImageView::moveKeyPointer(Point place) {
    const auto nearPicture = [](double at, int size) {
        return std::clamp(at, -keyMargin * size, (1 + keyMargin) * size);
    };
    m_keyPointer = {nearPicture(place.x, m_picture.width()), nearPicture(place.y, m_picture.height())};
    const QPointF shown = toWidget(*m_keyPointer);
    const QPointF inside(std::clamp(shown.x(), 0.0, m_viewport.widget.width()),
                         std::clamp(shown.y(), 0.0, m_viewport.widget.height()));
    if (shown != inside) {
        setFraming({framing().zoom, framing().centre + *m_keyPointer - toPicture(inside)});
    }
    if (isKeyHolding()) {
        toolInHand()->drag(pointerEventAt(*m_keyPointer));
    } else if (toolInHand() != nullptr) {
        toolInHand()->hover(pointerEventAt(*m_keyPointer));
    }
}

void ImageView::pressKeyPointer() {
    const PointerEvent event = pointerEventAt(*m_keyPointer);
    const bool held = isKeyHolding();
    if (!held) {
        m_gesture = Gesture::Tool;
        m_gestureButton = Qt::NoButton;
        toolInHand()->press(event);
    }
    if (isKeyHolding() && (held || toolInHand()->onlyClicks())) {
        m_gesture = Gesture::None;
        toolInHand()->release(event);
        setMeasuring(false);
    }
}

void ImageView::putKeyPointerAway() {
    if (isKeyHolding()) {
        cancelGesture();
    }
    m_keyPointer.reset();
    updateOverlay();
}

QString ImageView::keyPointerHint() const {
    if (!m_keyPointer || !hasFocus()) {
        return {};
    }
    return isKeyHolding() ? tr("Arrows drag · Space lets go") : tr("Arrows move · Space presses · Esc");
}

} // namespace retinacast
