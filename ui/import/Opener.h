#pragma once

#include "import/ImportDialog.h"
#include "state/Session.h"

namespace retinacast {

class Intake;
class UnsavedWork;

struct OpenRequest {
    enum class Aim {
        View,       ///< without storing anything
        Import,     ///< into the archive
        AddPicture, ///< a FAF, to the open scan or visit
        Drop        ///< to import, unless it is a lone picture for what is open, or there is no archive
    };

    std::vector<std::filesystem::path> paths;
    std::optional<ReadOptions> given = {}; ///< on the command line; with these, only what is essential is asked
    std::optional<std::filesystem::path> faf = {};
    std::optional<std::filesystem::path> layers = {};
    Aim aim = Aim::View;
};

/// Brings files into the session: lists them, asks what is unclear, and loads them in the background. The open scan
/// stays until the next one has loaded and its unsaved corrections are dealt with. What is meant for the
/// archive goes on to the intake.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Session& session, UnsavedWork& unsaved, Intake& intake, QWidget* window);

    void open(const OpenRequest& request);
    void openExample();

    /// Shows the dialog again for the files that the open scan came from.
    void chooseAgain();
    bool canChooseAgain() const { return m_listing && m_listedScan == m_session.scanSerial(); }

    /// Under the same condition: with its FAF, and with the answers that were given.
    void importOpenScan();

private:
    struct Loaded {
        Analysis analysis;
        QStringList warnings = {};
        std::vector<ImportRequest> sources = {};
    };

    bool isForTheArchive(const Listing& listing, OpenRequest::Aim aim) const;
    void ask(const Listing& listing, const OpenRequest& request);
    void load(const ImportChoice& choice, const Listing& listing, const OpenRequest& request, bool asked);
    void take(const ImportChoice& choice, const Listing& listing, const OpenRequest& request);
    void addFaf(const Pick& pick);
    void show(Loaded loaded, std::optional<Listing> listing);

    Session& m_session;
    UnsavedWork& m_unsaved;
    Intake& m_intake;
    QWidget* m_window;
    std::vector<ImportRequest> m_sources;
    std::optional<Listing> m_listing;
    int m_listedScan = -1;
};

} // namespace retinacast
