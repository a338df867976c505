#include "shell/MainWindow.h"

#include "panels/Controls.h"
#include "shell/Bars.h"
#include "shell/FileDialogs.h"
#include "shell/Help.h"
#include "shell/ModelDialog.h"
#include "shell/StepStack.h"
#include "shell/TrainingDialog.h"
#include "shell/ViewMenu.h"
#include "steps/FeaturesStep.h"
#include "steps/ForecastStep.h"
#include "steps/LayersStep.h"
#include "steps/LesionStep.h"
#include "steps/RegistrationStep.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>

namespace retinacast {
namespace {

/// In the order of the work.
QList<Step*> makeSteps(Session& session, FafEditor& faf, Exporter& exporter) {
    return {
        new LayersStep(session),       new FeaturesStep(session), new RegistrationStep(faf, exporter),
        new LesionStep(faf, exporter), new ForecastStep(session),
    };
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

QToolButton* primary(QToolButton* button) {
    button->setProperty("role", "primary");
    return button;
}

} // namespace

MainWindow::MainWindow(ModelChoice models) : m_session(std::move(models)) {
    setObjectName("mainWindow");
    setWindowTitle(tr("Retinacast[*]")); // no patient's name, since desktops keep window titles
    setAcceptDrops(true);
    fillFileMenu(menuBar()->addMenu(tr("&File")));
    fillEditMenu(menuBar()->addMenu(tr("&Edit")));
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    fillViewMenu(viewMenu, m_session, this);
    QMenu* analysisMenu = menuBar()->addMenu(tr("&Analysis"));
    fillAnalysisMenu(analysisMenu);
    m_steps = new StepStack(m_session, makeSteps(m_session, m_fafEditor, m_exporter), menuBar(), analysisMenu);
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), this);

    auto* screens = new QStackedWidget;
    screens->addWidget(makeWelcome());
    screens->addWidget(box(QBoxLayout::LeftToRight, {makeViewTools(viewMenu), m_steps->pages()}, 0, 0));
    QWidget* header = makeHeader();
    setCentralWidget(box(QBoxLayout::TopToBottom, {header, makeBanner(m_session), screens}, 0, 0));
    header->hide();
    setStatusBar(makeStatusBar(m_session, action("cancel")));
    connect(&m_session, &Session::changed, this, [this, header, screens] {
        header->setVisible(m_session.analysis() != nullptr);
        screens->setCurrentIndex(m_session.analysis() != nullptr ? 1 : 0);
    });
    const auto showUnsaved = [this] { setWindowModified(m_exporter.hasUnsavedWork()); };
    connect(&m_session.history(), &QUndoStack::indexChanged, this, showUnsaved);
    connect(&m_session.history(), &QUndoStack::cleanChanged, this, showUnsaved);
    connect(&m_session, &Session::changed, this, showUnsaved);
    resize(1360, 720);
}

MainWindow::~MainWindow() {
    // The widgets refer to the session, so they must not outlive it.
    hide();
    m_session.history().disconnect();
    while (auto* child = findChild<QWidget*>(Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

QAction* MainWindow::enableWhile(const std::function<bool()>& condition, QAction* action) {
    action->setEnabled(condition());
    connect(&m_session, &Session::changed, action, [=] { action->setEnabled(condition()); });
    return action;
}

void MainWindow::fillFileMenu(QMenu* menu) {
    const auto hasScan = [this] { return m_session.scan() != nullptr; };
    const auto hasLines = [this] { return m_session.segmentation() != nullptr; };
    const auto choose = [this](const QString& title, Choosing what, bool pictureFirst) {
        return [=, this] {
            chooseToRead(this, title, what, {},
                         [=, this](const Paths& paths) { open({.paths = paths, .pictureFirst = pictureFirst}); });
        };
    };
    addCommand(menu, "openFiles", tr("&Open Files…"), QKeySequence::Open,
               choose(tr("Open Files"), Choosing::Files, false));
    addCommand(menu, "openFolder", tr("Open &Folder…"), tr("Ctrl+Shift+O"),
               choose(tr("Open Folder"), Choosing::Folder, false));
    addCommand(menu, "openExample", tr("Open &Example"), {}, [this] { m_importer.openExample(); });
    enableWhile([this] { return m_importer.canChooseAgain(); },
                addCommand(menu, "chooseSeries", tr("Choose Se&ries…"), {}, [this] { m_importer.chooseAgain(); }));
    enableWhile(hasScan, addCommand(menu, "addFaf", tr("&Add FAF Picture…"), {},
                                    choose(tr("Add FAF Picture"), Choosing::Files, true)));
    menu->addSeparator();
    enableWhile(hasLines, addCommand(menu, "saveLines", tr("&Save Lines…"), QKeySequence::Save,
                                     [this] { m_exporter.saveLines(); }));
    enableWhile(hasScan, addCommand(menu, "loadLines", tr("&Load Lines…"), {}, [this] { m_exporter.loadLines(); }));
    enableWhile([=, this] { return hasLines() && !m_exporter.isExporting(); },
                addCommand(menu, "exportPdf", tr("Export &PDF…"), tr("Ctrl+E"), [this] { m_exporter.exportReport(); }));
    menu->addSeparator();
    enableWhile(hasScan, addCommand(menu, "closeScan", tr("&Close Scan"), tr("Ctrl+W"), [this] {
                    m_exporter.afterSavingOrDiscarding([this] { m_session.open(std::nullopt); });
                }));
    addCommand(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
}

void MainWindow::fillEditMenu(QMenu* menu) {
    QAction* undo = m_session.history().createUndoAction(menu, tr("&Undo"));
    QAction* redo = m_session.history().createRedoAction(menu, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
}

void MainWindow::fillAnalysisMenu(QMenu* menu) {
    const auto hasScale = [this] { return m_session.scan() != nullptr && m_session.scan()->spacing; };
    enableWhile([=, this] { return hasScale() && m_session.segmentation() == nullptr && !m_session.isAnalysing(); },
                addCommand(menu, "findLayers", tr("Find &Layers"), {}, [this] { m_session.findLayers(); }));
    enableWhile(hasScale, addCommand(menu, "run", tr("&Run Forecast"), tr("Ctrl+R"),
                                     [this] {
                                         m_session.runForecast();
                                         m_steps->show("forecast");
                                     }))
        ->setIconText(tr("Run forecast"));
    enableWhile(
        [this] { return !m_session.jobs().isIdle(); },
        addCommand(menu, "cancel", tr("&Cancel Running Work"), tr("Ctrl+."), [this] { m_session.jobs().cancelAll(); }))
        ->setIconText(tr("Cancel"));
    addCommand(menu, "models", tr("&Models…"), {}, [this] { (new ModelDialog(m_session, this))->open(); });
    addCommand(menu, "trainModels", tr("&Train Models…"), {}, [this] {
        auto* dialog = findChild<TrainingDialog*>();
        dialog = dialog != nullptr ? dialog : new TrainingDialog(m_session, this);
        dialog->show();
        dialog->raise();
    });
    menu->addSeparator();
}

QWidget* MainWindow::makeWelcome() const {
    const QList<QLabel*> labels{
        plainLabel(tr("Retinacast"), "title"),
        plainLabel(tr("Drop an OCT scan here: a file or a folder, just as the scanner or the archive gave it.")),
        plainLabel(tr("The example is a simulated patient. Nothing that you open leaves this computer."), "note")};
    for (QLabel* label : labels) {
        label->setAlignment(Qt::AlignCenter);
    }
    action("openFiles")->setIconText(tr("Open files…"));
    action("openFolder")->setIconText(tr("Open folder…"));
    action("openExample")->setIconText(tr("Open example"));
    QWidget* buttons = box(QBoxLayout::LeftToRight,
                           {nullptr, primary(buttonFor(action("openFiles"))), buttonFor(action("openFolder")),
                            buttonFor(action("openExample")), nullptr},
                           0, 10);
    return named(box(QBoxLayout::TopToBottom, {nullptr, labels[0], labels[1], buttons, labels[2], nullptr}, 20, 18),
                 "welcome");
}

QWidget* MainWindow::makeHeader() {
    action("exportPdf")->setIconText(tr("Export PDF…"));
    auto* header = named(new QWidget, "header");
    auto* layout = new QGridLayout(header);
    layout->setContentsMargins(12, 6, 12, 0);
    layout->setVerticalSpacing(0);
    layout->addWidget(makeIdentityBar(m_session), 0, 0);
    layout->addWidget(m_steps->tabs(), 1, 0);
    layout->addWidget(primary(buttonFor(action("run"))), 0, 1, 2, 1);
    layout->addWidget(buttonFor(action("exportPdf")), 0, 2, 2, 1);
    layout->setColumnStretch(0, 1);
    return header;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_exporter.isExporting()) {
        event->ignore();
        Q_EMIT m_session.warned({tr("The report is still being written. Wait for it, or cancel it, and then quit.")});
    } else if (const auto* training = findChild<TrainingDialog*>(); training != nullptr && training->isTraining()) {
        event->ignore();
        Q_EMIT m_session.warned({tr("A model is being trained. Stop that in Analysis > Train Models, and then quit.")});
    } else if (m_exporter.hasUnsavedWork()) {
        event->ignore();
        m_exporter.afterSavingOrDiscarding([this] {
            m_session.open(std::nullopt);
            close();
        });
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
    open({localPathsIn(*event->mimeData())});
}

} // namespace retinacast
