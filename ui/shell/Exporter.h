#pragma once

#include "models/FafEditor.h"

namespace retinacast {

/// Takes the session's results to files, and sees to it that no correction is dropped unasked.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(FafEditor& faf, QWidget* window) : m_session(faf.session()), m_faf(faf), m_window(window) {}

    /// Runs the forecast first, if it is absent or stale.
    void exportReport();
    bool isExporting() const;

    void saveLines(const std::function<void()>& then = {});

    /// As one step of the history.
    void loadLines();

    // A grader's work on the FAF. Loading is one step of the history.
    void saveLandmarks(const std::function<void()>& then = [] {});
    void saveGrades(const std::function<void()>& then = [] {});
    void loadLandmarks();
    void loadGrades();

    /// Of a visit, what the archive did not take; of another scan, what is in no file.
    bool hasUnsavedWork() const;

    /// Calls `then` once nothing is unsaved or the user lets it go, and never if the user would rather stay.
    void afterSavingOrDiscarding(const std::function<void()>& then);
    void afterSavingOrDiscardingFaf(const std::function<void()>& then);

private:
    using Saver = void (Exporter::*)(const std::function<void()>& then);

    bool hasUnsavedLines() const;
    void askToDiscard(const std::function<void()>& then);
    void askToSave(const QString& sentence, const QString& saveText, Saver save, const std::function<void()>& then);

    /// Asks for a file, and calls `write` unless another scan was opened meanwhile.
    void chooseFile(const QString& title, const QString& filter, const QString& ending,
                    const std::function<void(const std::filesystem::path&)>& write);
    void chooseFileToLoad(const QString& title, const QString& filter,
                          const std::function<void(const std::filesystem::path&)>& load);

    Session& m_session;
    FafEditor& m_faf;
    QWidget* m_window;
};

} // namespace retinacast
