#pragma once

#include "state/Session.h"

namespace retinacast {

/// Registers and grades the session's FAF in the background as soon as it can, and turns a grader's changes into steps
/// of the session's history.
class FafEditor : public QObject {
    Q_OBJECT

public:
    /// Steps of one kind other than Alone merge while they follow each other.
    enum class Merging { Alone = -1, Nudges = 100, Thresholds };

    explicit FafEditor(Session& session);

    Session& session() const { return m_session; }

    /// Null without a FAF that has a scale. Valid until the session's next change.
    const FafAnalysis* faf() const;
    bool canRegister() const { return faf() != nullptr && faf()->target() && faf()->registration(); }
    bool canGrade() const { return faf() != nullptr && faf()->grades() && faf()->growingMaps(); }
    bool canPropose() const { return faf() != nullptr && faf()->isComplete(); } ///< also for a picture that was refused

    /// What to do next while there is nothing to register or to grade.
    QString whyNotReady() const;

    // Each is one step of the history, which takes that part of `changed`. The title is as in "Undo …".
    // In place of an approval, they show what has yet to be seen of that part.
    void commitRegistration(const QString& title, const FafAnalysis& changed, Merging merging = Merging::Alone);
    void commitGrades(const QString& title, const FafAnalysis& changed, Merging merging = Merging::Alone);

    /// Works in the background, and then commits.
    void registerAgain();

private:
    void completeWhenPossible();
    bool holdsBackApproval(Part part);

    /// Runs what `unfinished` lacks.
    void complete(const QString& lane, const FafAnalysis& unfinished, std::function<void(const FafAnalysis&)> done);

    Session& m_session;
    std::weak_ptr<const FafAnalysis> m_attempted;
};

} // namespace retinacast
