#pragma once

#include "state/Navigator.h"

class QMenu;

// The menus that act on the archive.
namespace retinacast {

class Approver;
class Opener;
class Intake;

/// `showLogOf` filters the log, which is then shown.
void fillPatientMenu(QMenu* menu, Navigator& navigator, std::function<void(std::optional<PatientKey>)> showLogOf,
                     QWidget* window);

void fillVisitMenu(QMenu* menu, Navigator& navigator, Approver& approver, Opener& opener, QWidget* window);

/// Checks, backups and the choice of archive.
void fillArchiveMenu(QMenu* menu, Navigator& navigator, Intake& intake, QWidget* window);

/// Offers to fit the growth figures to the session's archive, or to return to the published ones.
void askForPopulation(Session& session, QWidget* window);

/// Opens the archive in `given` if there is one, else the one that the user last chose, else the default one. It is
/// created where it is absent, except that the chosen one may be on a drive that is only unplugged. For a server that
/// has `failed`, the user is asked to sign in.
void openArchiveAtStart(const std::optional<std::filesystem::path>& given, QWidget* window,
                        const std::function<void(const Archive&)>& opened,
                        const std::function<void(const QString&)>& failed);

} // namespace retinacast
