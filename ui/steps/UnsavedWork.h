#pragma once

#include "steps/WorkFiles.h"

namespace retinacast {

/// Sees to it that no correction is dropped unasked.
class UnsavedWork : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    UnsavedWork(FafEditor& faf, WorkFiles& workFiles, QWidget* window)
        : m_session(faf.session()), m_faf(faf), m_workFiles(workFiles), m_window(window) {}

    /// Of a visit, what the archive did not take; of another scan, what is in no file.
    bool exists() const;

    /// Calls `then` once nothing is unsaved or the user lets it go, and never if the user would rather stay.
    void afterSavingOrDiscarding(const Then& then);
    void afterSavingOrDiscardingFaf(const Then& then);

private:
    void askAboutVisit(const Then& then);
    void askAboutFile(const QString& sentence, const QString& saveText, void (WorkFiles::*save)(const Then&),
                      const Then& then);

    Session& m_session;
    FafEditor& m_faf;
    WorkFiles& m_workFiles;
    QWidget* m_window;
};

} // namespace retinacast
