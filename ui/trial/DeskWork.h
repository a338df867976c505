#pragma once

#include "state/Session.h"
#include "trial/Sitting.h"

#include <QTimer>

namespace retinacast {

/// Shows one task of a desk in a session that has no archive, and takes each edit to the user's reading. An edit that
/// cannot be saved stays, and is tried again every few seconds.
class DeskWork : public QObject {
    Q_OBJECT

public:
    DeskWork(Session& session, Archive archive);

    Session& session() const { return m_session; }
    const Archive& archive() const { return m_archive; }
    const Sitting* sitting() const { return m_sitting ? &*m_sitting : nullptr; } ///< null while no task is open

    void open(CaseKey key);
    void close(); ///< drops what is unsaved

    /// Calls `then` as soon as no save is under way.
    void whenSaved(const std::function<void()>& then);

    /// Why the last edit is not in the archive; empty when it is, or is on its way.
    const QString& problem() const { return m_problem; }

    bool isSigning() const { return m_isSigning; }
    bool isEdited() const { return m_state != m_openedState; }

    /// Closes the task once the signature is stored.
    void sign(const Analysis& seen, const std::optional<std::string>& ungradable, const std::string& reason);

Q_SIGNALS:
    void changed();

private:
    void noticeEdit();
    void save();
    void finishSaving(const std::shared_ptr<const void>& state, const QString& problem);

    Session& m_session;
    Archive m_archive;
    std::optional<Sitting> m_sitting;
    std::shared_ptr<const void> m_openedState;
    std::shared_ptr<const void> m_state; ///< the latest that was noticed
    bool m_isSaving = false;
    bool m_isSigning = false;
    QString m_problem;
    QTimer m_retry;
    std::vector<std::function<void()>> m_waiting;
};

} // namespace retinacast
