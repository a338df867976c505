#pragma once

#include "state/Session.h"
#include "views/ImageView.h"

namespace retinacast {

/// A view of the session's scan that shares its cursor. Unless it has another tool, the left button moves that
/// cursor, and so do the arrow keys.
class SessionView : public ImageView {
    Q_OBJECT

public:
    explicit SessionView(Session& session, Renderer renderer = Renderer::Vtk);

    Session& session() const { return m_session; }

    /// The A-scan and B-scan that a place in this view's picture shows, if that is known.
    virtual std::optional<Point> toScan(Point inPicture) const = 0;

    PointerTool* cursorTool() { return &m_cursorTool; }

protected:
    /// Something in the session changed. `newScan` is true once for each scan, for which the view was emptied.
    virtual void refresh(bool newScan) = 0;
    virtual void showCursor() = 0;

    void keyPressEvent(QKeyEvent* event) override;

private:
    class CursorTool : public PointerTool {
    public:
        explicit CursorTool(SessionView& view) : m_view(view) {}
        void press(const PointerEvent& event) override { drag(event); }
        void drag(const PointerEvent& event) override;
        Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
        bool onlyPoints() const override { return true; }

    private:
        SessionView& m_view;
    };

    Session& m_session;
    CursorTool m_cursorTool{*this};
    bool m_newScan = true;
};

/// N and T at the sides of a fundus view when the eye is known, and S and I above and below.
EdgeMarks fundusMarks(Eye eye);

inline constexpr QColor cursorColour{255, 255, 255, 150};

} // namespace retinacast
