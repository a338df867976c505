#pragma once

#include "import/ImportDialog.h"
#include "models/Session.h"

namespace retinacast {

class Exporter;

struct OpenRequest {
    std::vector<std::filesystem::path> paths;
    std::optional<ReadOptions> given = {}; ///< on the command line; with these, only what is essential is asked
    std::optional<std::filesystem::path> faf = {};
    std::optional<std::filesystem::path> layers = {};
    bool pictureFirst = false; ///< the user wants to add a FAF picture to the open scan
};

/// Brings files into the session: lists them, asks what is unclear, and loads them in the background. The open scan
/// stays until the next one has loaded and its unsaved corrections are dealt with.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Session& session, Exporter& exporter, QWidget* window);

    void open(const OpenRequest& request);
    void openExample();

    /// Shows the dialog again for the files that the open scan came from.
    void chooseAgain();
    bool canChooseAgain() const { return m_listing && m_listedScan == m_session.scanSerial(); }

private:
    struct Loaded {
        Analysis analysis;
        QStringList warnings = {};
    };

    void ask(const Listing& listing, const OpenRequest& request);
    void load(const ImportChoice& choice, const Listing& listing, const OpenRequest& request, bool asked);
    void addFaf(const Pick& pick);
    void show(Loaded loaded, std::optional<Listing> listing);

    Session& m_session;
    Exporter& m_exporter;
    QWidget* m_window;
    std::optional<Listing> m_listing;
    int m_listedScan = -1;
};

} // namespace retinacast
