#pragma once

#include "state/Session.h"

#include <QMenu>
#include <QWidget>

namespace retinacast {

/// One screen of the work on a visit. To add one, derive from this and name it in MainWindow's list of steps.
class Step : public QWidget {
    Q_OBJECT

public:
    enum class State { Waiting, NeedsReview, Stale, Done };

    struct Status {
        State state = State::Waiting;
        QString note = {}; ///< a few words beside the title
    };

    Step(Session& session, const QString& name, const QString& title)
        : m_session(session), m_menu(new QMenu(title, this)) {
        setObjectName(name);
        setWindowTitle(title);
    }

    /// Asked after each change of the session, while a scan is open.
    virtual Status status() const = 0;

    /// The step's actions. The menu is shown, and its shortcuts work, only while the step is.
    QMenu* menu() const { return m_menu; }

protected:
    Session& session() const { return m_session; }

private:
    Session& m_session;
    QMenu* m_menu;
};

} // namespace retinacast
