#pragma once

#include "archive/Work.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <set>

namespace retinacast {

class Analysis;
class Models;
class StoredVisit;

/// Writes each state of the open visit to the archive, in order and in the background. Unlike a job, a save is never
/// cancelled: neither by the user, nor by closing the visit or the window.
class VisitSaver : public QObject {
    Q_OBJECT

public:
    VisitSaver();
    ~VisitSaver() override; ///< waits for the saves

    /// Later saves go to this visit, or with null to none.
    void keep(const StoredVisit* visit);

    /// As last opened or saved; null without a visit.
    const VisitWork* stored() const { return m_stored ? &*m_stored : nullptr; }

    /// Of all work that was saved with an approval since the visit was opened.
    const std::set<std::string>& approvedHashes() const { return m_approvedHashes; }

    /// Does nothing without a visit.
    void save(const Analysis& state, const Models& models);
    bool isSaving() const { return m_unfinished > 0; }

    /// Why the last state is not in the archive; empty when it is, or is on its way.
    const QString& problem() const { return m_problem; }
    bool hasConflict() const { return m_conflict; } ///< then trying again is of no use
    bool waitsForServer() const { return m_isCutOff && !isSaving(); }

    /// Calls `then` as soon as no save is under way, whether the last one worked or not.
    void whenIdle(std::function<void()> then);

Q_SIGNALS:
    void finished();  ///< no save is under way any more
    void recovered(); ///< a save worked after one that had failed
    void failed(const QString& sentence);

private:
    struct Target;
    struct Outcome;

    void finish(const std::shared_ptr<Target>& target, const Outcome& outcome);

    std::shared_ptr<Target> m_target;
    std::optional<VisitWork> m_stored;
    std::set<std::string> m_approvedHashes;
    int m_unfinished = 0;
    QString m_problem;
    bool m_conflict = false;
    bool m_isCutOff = false;
    std::vector<std::function<void()>> m_waiting;
    QThreadPool m_pool;
};

} // namespace retinacast
