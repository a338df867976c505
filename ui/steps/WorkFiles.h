#pragma once

#include "state/FafEditor.h"

namespace retinacast {

/// Takes the session's results to files, and a person's work back from them.
class WorkFiles : public QObject {
    Q_OBJECT

public:
    WorkFiles(FafEditor& faf, QWidget* window) : m_session(faf.session()), m_faf(faf), m_window(window) {}

    /// Runs the forecast first, if it is absent or stale.
    void exportReport();
    bool isExporting() const;

    /// Each function that saves calls `then` only once its file is written.
    void saveLines(const std::function<void()>& then = [] {});

    /// As one step of the history.
    void loadLines();

    // A grader's work on the FAF. Loading is one step of the history.
    void saveLandmarks(const std::function<void()>& then = [] {});
    void saveGrades(const std::function<void()>& then = [] {});
    void loadLandmarks();
    void loadGrades();

    /// Whether a person's work on a visit in memory is in no file and in no archive.
    bool isUnsaved(Part part) const;
    bool hasUnsavedEarlierVersion() const; ///< one that was approved
    void markSaved(const std::string& hashOfContent) {
        m_saved.insert(hashOfContent);
        Q_EMIT m_session.changed();
    }

private:
    void writeReport(const std::filesystem::path& file);
    void markSaved(Part part);

    /// Asks for a file, and calls `write` unless another scan was opened meanwhile.
    void chooseFile(const QString& title, const QString& filter, const QString& ending,
                    const std::function<void(const std::filesystem::path&)>& write);
    void chooseFileToLoad(const QString& title, const QString& filter,
                          const std::function<void(const std::filesystem::path&)>& load);

    Session& m_session;
    FafEditor& m_faf;
    QWidget* m_window;
    std::set<std::string> m_saved;
};

} // namespace retinacast
