#pragma once

#include "steps/WorkFiles.h"

namespace retinacast {

/// Sees to it that no correction is dropped unasked.
class UnsavedWork : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    UnsavedWork(Session& session, WorkFiles& workFiles, QWidget* window)
        : m_session(session), m_workFiles(workFiles), m_window(window) {}

    /// What the archive did not take, or work in memory that is in no file.
    bool exists() const;

    /// Calls `then` once nothing is unsaved or the user lets it go, and never if the user would rather stay.
    /// Of work in memory, the parts before `first` are not asked about.
    void afterSavingOrDiscarding(const Then& then, Part first = Part::Lines);

private:
    Session& m_session;

    WorkFiles& m_workFiles;
    QWidget* m_window;
};

} // namespace retinacast
