#pragma once

#include "state/HistoryLoader.h"

#include <QTimer>

namespace retinacast {

/// Keeps the archive's surveys current: after a change and a moment of quiet, one patient at a time and unseen. It
/// gives way to all other work, and shares what it reads with the HistoryLoader.
class Surveyor : public QObject {
    Q_OBJECT

public:
    /// The session's one surveyor.
    static Surveyor& of(Session& session);

    /// Ends its work and waits for that. The next change starts it again.
    void stop();

private:
    explicit Surveyor(Session& session);

    bool mustWait() const;
    void giveWay();
    void look();
    void survey(PatientKey patient);

    Session& m_session;
    QTimer m_quiet;
    std::optional<PatientKey> m_lastOpen;
    HistoryLoader::Shared m_lastRead;
    std::set<PatientKey> m_failed; ///< not tried again until one of their visits is opened
    Jobs m_jobs;
};

} // namespace retinacast
