#pragma once

#include "state/Navigator.h"

namespace retinacast {

/// Brings series into the archive, in the background. What is clear goes in first; then the user is asked whose the
/// rest are. Afterwards a single visit is opened, and several are analysed.
class Intake : public QObject {
    Q_OBJECT

public:
    Intake(Navigator& navigator, QWidget* window);

    /// Asks what to import, unless that is obvious.
    void offer(const Listing& listing);

    void import(std::vector<ImportRequest> requests);

    /// The same for the series of the scan that is open outside the archive. It stays open until its corrections are
    /// filed too.
    void importOpenScan(std::vector<ImportRequest> requests);

    void importExample();
    bool isImporting() const;

    /// Analyses each visit that the session's models have not.
    void analyseNew();

private:
    struct Tally {
        std::vector<Imported> imported = {};
        std::vector<ImportRequest> unclear = {};
        QStringList warnings = {};
        int leftOut = 0;
        bool isOfOpenScan = false;
        QString failure = {}; ///< what ended the import
    };

    static void importEach(const Archive& archive, const std::vector<ImportRequest>& requests, Tally& tally,
                           const Progress& progress);
    void begin(const std::function<void()>& work);
    void run(std::function<Tally(const Archive&, const Progress&)> work);
    void goOn(const Tally& tally);
    void fileOpenWork(const Tally& tally);
    void conclude(const Tally& tally);

    Navigator& m_navigator;
    Session& m_session;
    QWidget* m_window;
    bool m_awaitsJob = false;
    int m_scanSerial = 0; ///< when the import began; if it has changed, the user is at other work
};

} // namespace retinacast
