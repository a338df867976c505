#pragma once

#include "import/IntakeDialog.h"
#include "state/Navigator.h"

namespace retinacast {

class Intake;
class UnsavedWork;
class WorkFiles;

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

/// Lists files and asks what is unclear. What is meant for the archive goes on to the intake, and the rest into a store
/// in memory. The open visit stays until those files have been read.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Navigator& navigator, UnsavedWork& unsaved, Intake& intake, QWidget* window);

    void open(const OpenRequest& request);
    void openExample();

    /// Shows the dialog again for the files that the open scan came from.
    void chooseAgain();
    bool canChooseAgain() const { return m_found && m_session.visit() != nullptr && !m_session.isVisitInArchive(); }

    /// Imports the visit that is open in memory, with its work.
    void importOpenVisit(WorkFiles& workFiles);

private:
    bool isForTheArchive(const Listing& listing, OpenRequest::Aim aim) const;
    void ask(const Found& found, const OpenRequest& request);
    void addFaf(ImportRequest faf);
    void view(const Archive& memory, std::vector<ImportRequest> series, const OpenRequest& request,
              const std::optional<Found>& found, const FileWarnings& unseen = {});

    Navigator& m_navigator;
    Session& m_session;
    UnsavedWork& m_unsaved;
    Intake& m_intake;
    QWidget* m_window;

    std::optional<Found> m_found;
};

} // namespace retinacast
