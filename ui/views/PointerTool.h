#pragma once

#include "image/Geometry.h"

#include <Qt>

namespace retinacast {

struct PointerEvent {
    Point at;          ///< in pixels of the view's picture; it may lie outside
    Point screenScale; ///< how many pixels of the screen one of the picture's spans, in x and in y
    Qt::KeyboardModifiers modifiers;

    double screenDistanceTo(Point other) const {
        return length({(other.x - at.x) * screenScale.x, (other.y - at.y) * screenScale.y});
    }
};

/// What the left button does in an ImageView. Each press is followed by drags, and then by a release or a cancel.
class PointerTool {
public:
    virtual ~PointerTool() = default;

    virtual void press(const PointerEvent&) {}
    virtual void drag(const PointerEvent&) {}
    virtual void release(const PointerEvent&) {}
    virtual void cancel() {} ///< Escape was pressed or the tool was put down: take back what the press began
    virtual void hover(const PointerEvent&) {}
    virtual void leave() {} ///< the pointer left the view, or the tool was put down
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    virtual bool onlyPoints() const { return false; } ///< it edits nothing, so a double click may maximise the view

    // For the pointer that the keys move.
    virtual bool onlyClicks() const { return onlyPoints(); } ///< Space clicks; otherwise it presses, and then lets go
    virtual bool takesArrows() const { return false; }       ///< an arrow brings that pointer out, as Space does

    /// Clicks have begun something that `cancel` would drop.
    virtual bool isUnderWay() const { return false; }
};

} // namespace retinacast
