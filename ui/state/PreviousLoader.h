#pragma once

#include "state/FafEditor.h"
#include "workflow/PreviousVisit.h"

namespace retinacast {

/// The visit before the open one, laid on its FAF. A visit that is open in memory has none.
class PreviousLoader : public QObject {
    Q_OBJECT

public:
    PreviousLoader(FafEditor& editor, QObject* parent);

    std::vector<VisitRecord> earlierVisits() const; ///< the latest first

    /// Null while it is being read, and when it cannot be.
    const std::shared_ptr<const PreviousVisit>& visit() const { return m_visit; }
    const QString& problem() const { return m_problem; }

    /// Reads it in the background, unless that was begun for the archive as it is.
    void keepUp();

    /// As one step of the history, once the visit is read and the open FAF can be graded.
    void carryForward();

Q_SIGNALS:
    void changed();

private:
    void forget();
    void forgetOutdated();
    void carryIfWanted();

    FafEditor& m_editor;
    Session& m_session;

    // What it was asked for.
    std::vector<VisitRecord> m_asked;
    std::vector<Match> m_personsMatches;
    std::optional<Affine> m_fafToScan;

    std::shared_ptr<const PreviousVisit> m_visit;
    QString m_problem;
    bool m_wantsCarrying = false;
};

} // namespace retinacast
