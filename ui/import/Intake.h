#pragma once

#include "state/Navigator.h"

namespace retinacast {

struct Found;

/// Brings series into the archive, in the background. What is clear goes in first; then the user is asked whose the
/// rest are. Afterwards a single visit is opened, and several are analysed.
class Intake : public QObject {
    Q_OBJECT

public:
    Intake(Navigator& navigator, QWidget* window);

    /// Asks what to import, unless that is obvious. `amend` sees the requests before they are run.
    void offer(const Found& found, const std::function<void(std::vector<ImportRequest>&)>& amend = [](auto&) {});

    /// `whenAllAreIn` is called first of all afterwards, unless something was left out.
    void import(std::vector<ImportRequest> requests, std::function<void()> whenAllAreIn = [] {});
    bool isImporting() const;

    /// Analyses each visit that the session's models have not.
    void analyseNew();

private:
    struct Tally {
        std::vector<Imported> imported = {};
        std::vector<ImportRequest> unclear = {};
        QStringList warnings = {};
        int leftOut = 0;
        std::function<void()> whenAllAreIn = {};
        QString failure = {}; ///< what ended the import
    };

    void run(const std::vector<ImportRequest>& requests, const Tally& before);
    void goOn(const Tally& tally);

    void conclude(const Tally& tally);

    Navigator& m_navigator;
    Session& m_session;
    QWidget* m_window;
    bool m_awaitsJob = false;
    std::weak_ptr<const void> m_present; ///< when the import began; if it has expired, the user is at other work
};

} // namespace retinacast
