#include "shell/MainWindow.h"

#include "features/FeaturesStep.h"
#include "forecast/ForecastStep.h"
#include "import/ExamplePatient.h"
#include "kit/Controls.h"
#include "kit/FileDialogs.h"
#include "kit/Icons.h"
#include "kit/RecordText.h"
#include "kit/RememberedPaper.h"
#include "kit/Sentences.h"
#include "layers/LayersStep.h"
#include "lesion/LesionStep.h"
#include "pacs/PacsMenu.h"
#include "patients/FindingsBar.h"
#include "progression/ProgressionStep.h"
#include "registration/RegistrationStep.h"
#include "report/ExportDialog.h"
#include "report/ReportStep.h"
#include "shell/Bars.h"
#include "shell/BothWindows.h"
#include "shell/DeskWindow.h"
#include "shell/Header.h"
#include "shell/Help.h"
#include "shell/Home.h"
#include "shell/Menus.h"
#include "shell/StepStack.h"
#include "shell/ViewMenu.h"
#include "state/Actions.h"
#include "state/Lanes.h"
#include "training/ModelDialog.h"
#include "training/TrainingDialog.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>

namespace retinacast {
namespace {

constexpr const char* geometryKey = "layout/window";

/// In the order of the work.
QList<Step*> makeSteps(Session& session, FafEditor& faf, WorkFiles& workFiles, Approver& approver) {
    const auto showing = [&approver](Part part, Step* step) {
        approver.watch(step, part);
        return step;
    };
    return {showing(Part::Lines, new LayersStep(session)),
            new FeaturesStep(session),
            showing(Part::Registration, new RegistrationStep(faf, workFiles)),
            showing(Part::Lesion, new LesionStep(faf, workFiles)),
            new ForecastStep(session),
            new ProgressionStep(session),
            new ReportStep(session)};
}

Paths localPathsIn(const QMimeData& data) {
    Paths paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(pathOf(url.toLocalFile()));
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(ModelChoice models) : m_session(std::move(models)) {
    setObjectName("mainWindow");
    setWindowTitle(QStringLiteral("Retinacast[*]")); // no patient's name, since desktops keep window titles
    setAcceptDrops(true);
    fillFileMenu(menuBar()->addMenu(tr("&File")));
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), m_session);
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    fillViewMenu(viewMenu, m_session, this);
    QMenu* archiveMenu = menuBar()->addMenu(tr("A&rchive"));
    fillArchiveMenu(archiveMenu, m_navigator, m_intake, this);
    offerTrials(archiveMenu, m_navigator, this);
    fillPatientMenu(
        menuBar()->addMenu(tr("&Patient")), m_navigator,
        [this](std::optional<PatientKey> patient) { m_home->showLogOf(patient); }, this);
    QMenu* visitMenu = menuBar()->addMenu(tr("V&isit"));
    fillVisitMenu(visitMenu, m_navigator, m_approver, m_opener, this);
    QMenu* analysisMenu = menuBar()->addMenu(tr("&Analysis"));
    fillAnalysisMenu(analysisMenu);
    m_steps =
        new StepStack(m_session, makeSteps(m_session, m_fafEditor, m_workFiles, m_approver), menuBar(), analysisMenu);
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), this);

    m_home = new Home(m_navigator, *this);
    m_header = makeHeader(m_session, m_steps->tabs(), *this);
    m_stepPages = box(QBoxLayout::LeftToRight, {makeViewTools(viewMenu), m_steps->pages()}, 0, 0);
    m_arriving = plainLabel({}, "identity", "arriving");
    m_arriving->setAlignment(Qt::AlignCenter);
    m_arriving->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_screens = new QStackedWidget;
    for (QWidget* screen : std::initializer_list<QWidget*>{m_home->pages(), m_arriving, m_stepPages}) {
        m_screens->addWidget(screen);
    }
    setCentralWidget(box(QBoxLayout::TopToBottom,
                         {m_home->header(), m_header, makeBanner(m_session, actionOf(*this, "dismiss")),
                          makeFindingsBar(m_navigator, visitMenu, this), m_screens},
                         0, 0));
    setStatusBar(makeStatusBar(m_session, actionOf(*this, "cancel")));
    showScreen();

    connect(&m_session, &Session::changed, this, &MainWindow::showScreen);
    connect(&m_navigator, &Navigator::arrived, m_steps, &StepStack::show);
    connect(&m_approver, &Approver::stepWanted, m_steps, &StepStack::show);
    const auto showUnsaved = [this] { setWindowModified(m_unsaved.exists()); };
    connect(&m_session.saver(), &VisitSaver::finished, this, showUnsaved);
    connect(&m_session, &Session::changed, this, showUnsaved);
    resize(1360, 720);
}

MainWindow::~MainWindow() {
    deleteWidgets(*this, m_session, m_navigator);
}

void MainWindow::warnFromAnyThread(const Message& message) {
    QMetaObject::invokeMethod(
        &m_session, [this, message] { Q_EMIT m_session.alsoWarned(translated(message)); }, Qt::QueuedConnection);
}

void MainWindow::openArchive(const std::optional<std::filesystem::path>& folder) {
    m_home->expectArchive();
    openArchiveAtStart(
        folder, this,
        [this](const Archive& archive) {
            m_session.setArchive(archive);
            m_home->focus();
        },
        [this](const QString& why) {
            m_home->showWhyThereIsNoArchive(tr("The archive could not be opened. %1").arg(why));
        });
}

void MainWindow::showAsRemembered() {
    if (restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        show();
    } else {
        showMaximized();
    }
}

void MainWindow::showScreen() {
    const VisitRecord* arriving = m_navigator.arriving();
    QWidget* screen = arriving != nullptr               ? m_arriving
                      : m_session.analysis() != nullptr ? m_stepPages
                                                        : m_home->pages();
    m_arriving->setText(arriving != nullptr ? visitTitle(*arriving) + u'\n' + patientText(arriving->patient)
                                            : QString());
    m_header->setVisible(screen == m_stepPages);
    m_home->header()->setVisible(screen == m_home->pages() && m_session.archive() != nullptr);
    if (m_screens->currentWidget() != screen) {
        m_screens->setCurrentWidget(screen);
        if (screen == m_home->pages()) {
            m_home->focus();
        }
    }
}

void MainWindow::fillFileMenu(QMenu* menu) {
    using Aim = OpenRequest::Aim;
    const MenuFiller fill(menu, m_navigator);
    const auto canImport = [this] { return m_session.archive() != nullptr && !m_intake.isImporting(); };
    const auto hasScan = [this] { return m_session.scan() != nullptr; };
    const auto hasLines = [this] { return m_session.segmentation() != nullptr; };
    const auto choose = [this](const QString& title, Choosing what, Aim aim) {
        return [=, this] {
            chooseToRead(this, title, what, {}, [=, this](const Paths& paths) { open({.paths = paths, .aim = aim}); });
        };
    };
    fill.add("importFiles", tr("&Import Files…"), tr("Ctrl+I"), canImport,
             choose(tr("Import Files"), Choosing::Files, Aim::Import), tr("Import files…"));
    fill.add("importFolder", tr("I&mport Folder…"), tr("Ctrl+Shift+I"), canImport,
             choose(tr("Import Folder"), Choosing::Folder, Aim::Import), tr("Import folder…"));
    addPacsMenu(menu, m_navigator, this, [this](const Fetched& fetched, const std::vector<NameHints>& proposals) {
        m_intake.offer({fetched.listing, proposals}, std::bind_front(&Fetched::noteWhenImported, fetched));
    });
    fill.add("addFaf", tr("&Add FAF Picture…"), {}, hasScan,
             choose(tr("Add FAF Picture"), Choosing::Files, Aim::AddPicture));
    fill.add(
        "addExample", tr("Add the E&xample Patient"), {}, canImport, [this] { m_intake.import(examplePatient()); },
        tr("Add the example patient"));
    menu->addSeparator();
    fill.add("openFiles", tr("&Open Files Without Importing…"), QKeySequence::Open, {},
             choose(tr("Open Files"), Choosing::Files, Aim::View), tr("Open files…"));
    fill.add("openFolder", tr("Open &Folder Without Importing…"), tr("Ctrl+Shift+O"), {},
             choose(tr("Open Folder"), Choosing::Folder, Aim::View), tr("Open folder…"));
    fill.add("openExample", tr("Open &Example"), {}, {}, [this] { m_opener.openExample(); }, tr("Open example"));
    fill.add(
        "addToArchive", tr("Import the Open Sca&n"), {},
        [=, this] { return canImport() && m_session.store()->isInMemory(); },
        [this] { m_opener.importOpenVisit(m_workFiles); }, tr("Import"));
    menu->addSeparator();
    fill.add("saveLines", tr("&Save Lines…"), QKeySequence::Save, hasLines, [this] { m_workFiles.saveLines(); });
    fill.add("loadLines", tr("&Load Lines…"), {}, hasScan, [this] { m_workFiles.loadLines(); });
    fill.add(
        "exportPdf", tr("Export This Scan's &PDF…"), tr("Ctrl+E"),
        [=, this] { return hasLines() && !m_workFiles.isExporting(); }, [this] { m_workFiles.exportReport(); },
        tr("Export PDF…"));
    fill.add(
        "exportData", tr("Export &Data…"), {}, [this] { return m_session.archive() != nullptr; },
        [this] { openExportDialog(m_session, this, m_navigator.subject().patient, {.paper = rememberedPaper()}); });
    menu->addSeparator();
    fill.add(
            "closeScan", tr("&Close and Go Back"), tr("Ctrl+W"),
            [this] { return m_session.analysis() != nullptr || m_navigator.arriving() != nullptr; },
            [this] { m_navigator.leave(); }, tr("Back"))
        ->setIcon(icon("previous"));
    fill.add("quit", tr("&Quit"), tr("Ctrl+Q"), {}, [this] { close(); });
}

void MainWindow::fillAnalysisMenu(QMenu* menu) {
    const MenuFiller fill(menu, m_navigator);
    const auto hasScale = [this] { return m_session.scan() != nullptr && m_session.scan()->spacing; };
    fill.add(
        "findLayers", tr("Find &Layers"), {},
        [=, this] { return hasScale() && m_session.segmentation() == nullptr && !m_session.isAnalysing(); },
        [this] { m_session.runForecast(); });
    fill.add(
        "run", tr("&Run Forecast"), tr("Ctrl+R"), hasScale,
        [this] {
            m_session.runForecast();
            m_steps->show("forecast");
        },
        tr("Run forecast"));
    addCancelCommand(menu, m_session);
    fill.add("models", tr("&Models…"), {}, {}, [this] { (new ModelDialog(m_session, this))->open(); });
    fill.add("trainModels", tr("&Train Models…"), {}, {}, [this] {
        auto* dialog = findChild<TrainingDialog*>();
        dialog = dialog != nullptr ? dialog : new TrainingDialog(m_session, this);
        dialog->show();
        dialog->raise();
    });
    menu->addSeparator();
}

QString MainWindow::reasonToStay() {
    if (m_workFiles.isExporting()) {
        return tr("The report is still being written. Wait for it, or cancel it, and then quit.");
    }
    if (const auto* training = findChild<TrainingDialog*>(); training != nullptr && training->isTraining()) {
        return tr("A model is being trained. Stop that in Analysis > Train Models, and then quit.");
    }
    if (m_session.jobs().isRunning(lanes::sending)) {
        return tr("The report is still being sent. Wait for it, or cancel it, and then quit.");
    }
    if (m_intake.isImporting() || m_session.jobs().isRunning(lanes::upkeep)) {
        return tr("The archive is still being worked on. Wait for that, or cancel it, and then quit.");
    }
    return {};
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (const QString reason = reasonToStay(); !reason.isEmpty()) {
        event->ignore();
        Q_EMIT m_session.warned({reason});
    } else if (m_unsaved.exists() || m_session.saver().isSaving()) {
        event->ignore();
        m_navigator.leave([this] { close(); });
    } else {
        QSettings().setValue(geometryKey, saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPathsIn(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction); // a move would have the sender delete the original
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open({.paths = localPathsIn(*event->mimeData()), .aim = OpenRequest::Aim::Drop});
}

} // namespace retinacast
