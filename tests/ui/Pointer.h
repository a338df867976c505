#pragma once

#include "views/ImageView.h"

#include <QApplication>
#include <QTest>

// Mouse events at places in a view's picture.
namespace retinacast::test {

inline void press(ImageView& view, Point at, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mousePress(&view, button, {}, view.toWidget(at).toPoint());
}

inline void moveTo(ImageView& view, Point at) {
    QTest::mouseMove(&view, view.toWidget(at).toPoint());
}

inline void release(ImageView& view, Point at, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseRelease(&view, button, {}, view.toWidget(at).toPoint());
}

inline void click(ImageView& view, Point at) {
    press(view, at);
    release(view, at);
}

inline void drag(ImageView& view, Point from, Point to) {
    press(view, from);
    moveTo(view, (from + to) * 0.5);
    moveTo(view, to);
    release(view, to);
}

/// Positive notches turn it away from the user.
inline void turnWheel(ImageView& view, QPointF at, int notches, Qt::KeyboardModifiers modifiers = {}) {
    QWheelEvent event(at, view.mapToGlobal(at), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &event);
}

} // namespace retinacast::test
