#include "views/SessionView.h"

#include "views/ArrowKeys.h"

#include <QKeyEvent>

namespace retinacast {

SessionView::SessionView(Session& session, Renderer renderer) : ImageView(nullptr, renderer), m_session(session) {
    setTool(&m_cursorTool);
    // Even a hidden view lets go of the last patient's picture at once.
    connect(&session, &Session::opened, this, [this] {
        cancelGesture();
        setPicture({}, std::nullopt);
        fit();
        m_newScan = true;
    });
    const auto update = [this] {
        setOverlaysVisible(m_session.display().overlays);
        refresh(std::exchange(m_newScan, false));
    };
    follow(session, this, update, [this] { showCursor(); });
}

void SessionView::CursorTool::drag(const PointerEvent& event) {
    if (const auto place = m_view.toScan(event.at)) {
        m_view.session().setCursor(*place);
    }
}

void SessionView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Point> way = directionOf(event->key());
    if (m_session.scan() == nullptr || !way) {
        ImageView::keyPressEvent(event);
        return;
    }
    const double stride =
        event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : std::max(1, m_session.scan()->ascans() / 100);
    m_session.setCursor(m_session.cursor() + Point{stride * way->x, way->y});
}

EdgeMarks fundusMarks(Eye eye) {
    const QString nasal = eye == Eye::Unknown ? QString() : SessionView::tr("N", "nasal");
    const QString temporal = eye == Eye::Unknown ? QString() : SessionView::tr("T", "temporal");
    return {eye == Eye::Right ? temporal : nasal, eye == Eye::Right ? nasal : temporal,
            SessionView::tr("S", "superior"), SessionView::tr("I", "inferior")};
}

} // namespace retinacast
