#include "archive/ServerAddress.h"
#include "import/Intake.h"
#include "kit/FileDialogs.h"
#include "kit/FormDialog.h"
#include "kit/Sentences.h"
#include "shell/Menus.h"
#include "shell/SignIn.h"
#include "state/Actions.h"
#include "state/Lanes.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>

namespace retinacast {
namespace {

namespace fs = std::filesystem;

constexpr const char* folderKey = "archive/folder";
constexpr const char* serverKey = "archive/server";
constexpr const char* backupStem = "retinacast-backup";

struct Upkeep {
    Q_DECLARE_TR_FUNCTIONS(Upkeep)
};

/// Such as "backup-2024-05-06-134500".
fs::path stampedName(const QString& stem) {
    return pathOf(stem + QDateTime::currentDateTime().toString(QStringLiteral("-yyyy-MM-dd-HHmmss")));
}

bool isNamedAsBackup(const fs::path& folder) {
    return textOf(folder.filename()).startsWith(QLatin1StringView(backupStem));
}

/// Back Up makes a dated folder inside the chosen one, so people may well choose that outer one again.
fs::path latestBackupIn(const fs::path& folder) {
    const QStringList names = QDir(folder).entryList({backupStem + QStringLiteral("-*")}, QDir::Dirs, QDir::Name);
    return names.isEmpty() ? folder : folder / pathOf(names.back());
}

void rememberArchive(const Archive& archive) {
    QSettings().setValue(folderKey, textOf(archive.isOnServer() ? archive.folder() : fs::absolute(archive.folder())));
    if (archive.isOnServer()) {
        QSettings().setValue(serverKey, textOf(archive.folder()));
    }
}

/// From now on, and after the next start.
void useOpened(Navigator& navigator, const Archive& archive) {
    navigator.leave([&navigator, archive] {
        Session& session = navigator.session();
        session.jobs().cancel(lanes::batch);
        session.jobs().cancel(lanes::importing);
        navigator.select({});
        session.setArchive(archive);
        rememberArchive(archive);
        navigator.showPage(Navigator::Page::Patients);
        Q_EMIT session.noted(Upkeep::tr("The archive is now %1").arg(textOf(archive.folder())));
    });
}

void use(Navigator& navigator, const fs::path& folder) {
    navigator.session().query(
        &navigator, [folder] { return Archive::openOrCreate(folder); },
        std::bind_front(useOpened, std::ref(navigator)));
}

QString verdictOn(const Verification& result) {
    if (result.problems.empty()) {
        return Upkeep::tr("The archive is sound: its database and all stored files (%L1) are intact.")
            .arg(result.files);
    }
    return result.isDatabaseSound
               ? Upkeep::tr("These stored files are damaged. Import their originals again, which keeps all grading. If "
                            "one is still listed then, copy the file of that name from a backup.")
               : Upkeep::tr("The archive is damaged. Do not delete it. Archive > Restore a Backup makes a sound "
                            "one beside it.");
}

void verify(Session& session, QWidget* window) {
    session.jobs().start(
        lanes::upkeep, Upkeep::tr("Checking the archive…"),
        [archive = *session.archive()](const Progress& progress) { return archive.verify(progress); },
        [window](const Verification& result) {
            QStringList problems;
            std::ranges::transform(result.problems, std::back_inserter(problems), translated);
            tell(window, Upkeep::tr("Check the Archive"), verdictOn(result), problems);
        });
}

void tellWhatIsLacking(QWidget* window, const QString& title, const fs::path& copy,
                       const std::vector<Message>& lacking) {
    QStringList details{textOf(copy)};
    std::ranges::transform(lacking, std::back_inserter(details), translated);
    tell(window, title,
         Upkeep::tr("All is copied but these files, which were damaged. Import their originals again to repair the "
                    "archive."),
         details);
}

void backUp(Session& session, QWidget* window) {
    chooseToRead(
        window, Upkeep::tr("Choose Where the Backup Goes"), Choosing::Folder, {},
        [&session, window](const Paths& paths) {
            session.whenSaved([&session, window, folder = paths.front() / stampedName(backupStem)] {
                session.jobs().start(
                    lanes::upkeep, Upkeep::tr("Backing up…"),
                    [archive = *session.archive(), folder](const Progress& progress) {
                        return archive.backup(folder, progress);
                    },
                    [window, written = folder](const std::vector<Message>& lacking) {
                        if (!lacking.empty()) {
                            tellWhatIsLacking(window, Upkeep::tr("Back Up"), written, lacking);
                            return;
                        }
                        tell(window, Upkeep::tr("Back Up"),
                             Upkeep::tr(
                                 "The backup is checked and complete. It holds patient data and is not encrypted, so "
                                 "keep it safe."),
                             {textOf(written)});
                    });
            });
        });
}

void askToRestore(Navigator& navigator, const fs::path& backup, QWidget* window) {
    const Archive* present = navigator.session().archive();
    const fs::path used = present != nullptr ? present->folder() : Archive::defaultFolder();
    const fs::path beside =
        isServerAddress(used)
            ? pathOf(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "retinacast"
            : fs::weakly_canonical(used / "..");
    auto* dialog = new FormDialog("restoreDialog", Upkeep::tr("Restore a Backup"), Upkeep::tr("Restore"), window);
    dialog->addText(Upkeep::tr("The backup %1 is copied to a new archive, which is used from now on. Work done since "
                               "that backup will not be in it.")
                        .arg(textOf(backup.filename())));
    dialog->addText(Upkeep::tr("Nothing is overwritten. Archive > Use Another Archive leads back to the present one."),
                    "note");
    dialog->ask({}, [&navigator, window, backup, beside] {
        navigator.leave([&navigator, window, backup, folder = beside / stampedName("restored")] {
            navigator.session().jobs().start(
                lanes::upkeep, Upkeep::tr("Restoring…"),
                [=](const Progress& progress) {
                    return Archive::restore(backup, folder, Archive::systemUser(), progress);
                },
                [&navigator, window, folder](const std::vector<Message>& lacking) {
                    use(navigator, folder);
                    if (!lacking.empty()) {
                        tellWhatIsLacking(window, Upkeep::tr("Restore a Backup"), folder, lacking);
                    }
                });
        });
    });
}

} // namespace

void openArchiveAtStart(const std::optional<fs::path>& given, QWidget* window,
                        const std::function<void(const Archive&)>& opened, const Queries::Failed& failed) {
    const QString chosen = QSettings().value(folderKey).toString();
    const bool isChosen = !given && !chosen.isEmpty() && qEnvironmentVariableIsEmpty("RETINACAST_ARCHIVE");
    const fs::path place = isChosen ? pathOf(chosen) : withoutPassword(given.value_or(Archive::defaultFolder()));
    Queries::ask(
        window, [=] { return isChosen ? Archive::open(place) : Archive::openOrCreate(place); }, opened,
        [=](const QString& why) {
            failed(why);
            if (isServerAddress(place)) {
                askToSignIn(window, place, why, [=](const Archive& archive) {
                    if (isChosen) {
                        rememberArchive(archive);
                    }
                    opened(archive);
                });
            }
        });
}

void fillArchiveMenu(QMenu* menu, Navigator& navigator, Intake& intake, QWidget* window) {
    Session& session = navigator.session();
    const MenuFiller fill(menu, navigator);
    const auto isQuiet = [&session, &intake] {
        return !session.jobs().isRunning(lanes::upkeep) && !intake.isImporting();
    };
    const auto hasArchive = [&session] { return session.archive() != nullptr; };
    const auto hasQuietArchive = [=] { return hasArchive() && isQuiet(); };
    const auto withFolder = [&session, window](const QString& title, const std::function<void(const fs::path&)>& then) {
        return [=, &session] {
            chooseToRead(window, title, Choosing::Folder, {},
                         [then, &session](const Paths& paths) { session.attempt([&] { then(paths.front()); }); });
        };
    };
    fill.add(
        "analyseNew", Upkeep::tr("&Analyse New Visits"), {},
        [=, &session] { return hasArchive() && !session.jobs().isRunning(lanes::batch); },
        [&intake] { intake.analyseNew(); }, Upkeep::tr("Analyse new visits"));
    fill.add("population", Upkeep::tr("&Growth Figures…"), {}, hasQuietArchive,
             [&session, window] { askForPopulation(session, window); });
    menu->addSeparator();
    fill.add("verify", Upkeep::tr("&Check the Archive"), {}, hasQuietArchive,
             [&session, window] { verify(session, window); });
    fill.add("backUp", Upkeep::tr("&Back Up…"), {}, hasQuietArchive, [&session, window] { backUp(session, window); });
    fill.add("restore", Upkeep::tr("&Restore a Backup…"), {}, isQuiet,
             withFolder(Upkeep::tr("Choose the Backup's Folder"),
                        [&navigator, window](const fs::path& backup) {
                            askToRestore(navigator, latestBackupIn(backup), window);
                        }),
             Upkeep::tr("Restore a backup…"));
    menu->addSeparator();
    fill.add("whereIsArchive", Upkeep::tr("&Where Is the Archive?"), {}, hasArchive, [&session, window] {
        tell(window, Upkeep::tr("The Archive"),
             (session.archive()->isOnServer()
                  ? Upkeep::tr("The archive is on this server. Your changes are logged under the name %1.")
                  : Upkeep::tr("The archive is this folder. Your changes are logged under the name %1."))
                 .arg(QString::fromStdString(session.archive()->user())),
             {textOf(session.archive()->folder())});
    });
    fill.add("otherArchive", Upkeep::tr("&Use Another Archive…"), {}, isQuiet,
             withFolder(Upkeep::tr("Choose an Archive, or an Empty Folder for a New One"),
                        [&navigator, window](const fs::path& folder) {
                            // Work in a backup would change it, so it is copied first.
                            isNamedAsBackup(folder) ? askToRestore(navigator, folder, window) : use(navigator, folder);
                        }),
             Upkeep::tr("Use another archive…"));
    fill.add(
        "signIn", Upkeep::tr("&Sign In to a Server…"), {}, isQuiet,
        [&navigator, window] {
            askToSignIn(window, pathOf(QSettings().value(serverKey).toString()), {},
                        std::bind_front(useOpened, std::ref(navigator)));
        },
        Upkeep::tr("Sign in to a server…"));
}

} // namespace retinacast
