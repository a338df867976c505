#pragma once

#include "cohort/EyeTable.h"
#include "state/Session.h"

namespace retinacast {

/// Reads the table of all eyes, and has its stale rows worked out while `page` is shown.
class EyeSource : public QObject {
    Q_OBJECT

public:
    EyeSource(Session& session, QWidget* page);

    const std::shared_ptr<const EyeTable>& table() const { return m_table; }
    bool hasArrived() const { return m_hasArrived; }

    void forget(); ///< for another archive
    void read();

    /// Takes up work that failed or was cancelled.
    void resume() { m_isWaiting = m_session.jobs().isRunning(lane); }

Q_SIGNALS:
    void changed();

private:
    static inline const QString lane = QStringLiteral("cohort");

    void updateStaleRows();

    Session& m_session;
    QWidget* m_page;
    std::shared_ptr<const EyeTable> m_table = std::make_shared<EyeTable>();
    RememberedFigures m_remembered;
    int m_lastRead = 0;
    int m_lastAnswer = 0;
    bool m_hasArrived = false;
    bool m_isWaiting = false; ///< for an update, which stays so if it never ends well
};

} // namespace retinacast
