#pragma once

#include "models/Session.h"

namespace retinacast {

/// Takes the session's results to files, and sees to it that no correction is dropped unasked.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Session& session, QWidget* window) : m_session(session), m_window(window) {}

    /// Runs the forecast first, if it is absent or stale.
    void exportReport();
    bool isExporting() const;

    void saveLines(const std::function<void()>& then = {});

    /// As one step of the history.
    void loadLines();

    /// Calls `then` once nothing is unsaved or the user lets it go, and never if the user would rather stay.
    void afterSavingOrDiscarding(const std::function<void()>& then);

private:
    /// Asks for a file, and calls `write` unless another scan was opened meanwhile.
    void chooseFile(const QString& title, const QString& filter, const QString& ending,
                    const std::function<void(const std::filesystem::path&)>& write);

    Session& m_session;
    QWidget* m_window;
};

} // namespace retinacast
