#include "shell/DeskWindow.h"

#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "layers/LayersStep.h"
#include "lesion/LesionStep.h"
#include "shell/Bars.h"
#include "shell/BothWindows.h"
#include "shell/Help.h"
#include "shell/ViewMenu.h"
#include "state/Actions.h"
#include "trial/DeskParts.h"
#include "trial/TrialDialogs.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QStackedWidget>

namespace retinacast {
namespace {

/// No file comes in or goes out, there is no other visit, the settings are the trial's, and a signature stands for the
/// approval.
void removeWhatADeskLacks(const QWidget& window) {
    for (const QString name : {"saveMask", "loadMask", "saveView", "copyView", "approveLesion", "showPrevious",
                               "carryForward", "registerToPrevious"}) {
        actionOf(window, name)->setVisible(false);
        std::ranges::for_each(window.findChildren<QToolButton*>(name + "Button"), &QWidget::hide);
    }
    window.findChild<QWidget*>("ddafThreshold")->parentWidget()->setEnabled(false);
    for (QLabel* advice : window.findChildren<QLabel*>("doubtAdvice")) {
        advice->setText(DeskWindow::tr("Click one, or press its number, to correct it. If all are right, choose Sign "
                                       "again to go on. H hides the lines, and Esc goes back."));
    }
}

void openDesk(Session& session, const Archive& archive, QWidget* window) {
    session.setArchive(std::nullopt); // or the window behind the desk would still search the PACS for names
    auto* desk = new DeskWindow(archive, session.modelChoice());
    desk->restoreGeometry(window->saveGeometry());
    desk->show();
    window->hide();
    QObject::connect(&session, &QObject::destroyed, desk, [desk] { delete desk; });
    QObject::connect(desk, &DeskWindow::left, window, [desk, window] {
        actionOf(*window, "dismiss")->trigger(); // what the archive answered before the desk took its place
        window->show();
        desk->hide();
        desk->deleteLater();
    });
}

} // namespace

DeskWindow::DeskWindow(Archive archive, ModelChoice models)
    : m_session(std::move(models)), m_work(m_session, std::move(archive)), m_screens(new QStackedWidget) {
    setObjectName("deskWindow");
    setWindowTitle(QStringLiteral("Retinacast"));
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QAction* back = addCommand(file, "closeTask", tr("&Back to the Tasks"), tr("Ctrl+W"), [this] { leaveTask([] {}); });
    back->setIconText(tr("Back"));
    QWidget* signing = makeSigningBar(m_work, file, back);
    QAction* cancel = addCancelCommand(file, m_session);
    file->addSeparator();
    addCommand(file, "leaveDesk", tr("&Leave the Desk"), {}, [this] { leaveTask([this] { Q_EMIT left(); }); });
    addCommand(file, "quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });
    fillEditMenu(edit, m_session);
    fillViewMenu(view, m_session, this);

    m_screens->addWidget(makeTaskList(m_work));
    m_steps = {{Part::Lines, new LayersStep(m_session)}, {Part::Lesion, new LesionStep(m_fafEditor, m_workFiles)}};
    for (const auto& [part, step] : m_steps) {
        m_screens->addWidget(step);
        menuBar()->addMenu(step->menu());
    }
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), this);
    m_viewTools = makeViewTools(view);
    setCentralWidget(box(QBoxLayout::TopToBottom,
                         {signing, makeBanner(m_session, actionOf(*this, "dismiss")),
                          makeComparison(m_work, m_fafEditor, *m_screens),
                          box(QBoxLayout::LeftToRight, {m_viewTools, m_screens}, 0, 0)},
                         0, 0));
    setStatusBar(makeStatusBar(m_session, cancel));
    removeWhatADeskLacks(*this);
    connect(&m_work, &DeskWork::changed, this, &DeskWindow::showScreen);
    m_work.close();
    resize(1360, 720);
}

DeskWindow::~DeskWindow() {
    deleteWidgets(*this, m_session, m_work);
}

void DeskWindow::showScreen() {
    const Sitting* sitting = m_work.sitting();
    QWidget* screen = sitting != nullptr ? m_steps.at(sitting->opened().task.part) : m_screens->widget(0);
    for (const auto& [part, step] : m_steps) {
        step->menu()->menuAction()->setVisible(step == screen);
    }
    m_viewTools->setVisible(sitting != nullptr);
    m_screens->setEnabled(!m_work.isSigning());
    menuBar()->setEnabled(!m_work.isSigning());
    if (m_screens->currentWidget() != screen) {
        m_screens->setCurrentWidget(screen);
        screen->setFocus();
    }
}

void DeskWindow::leaveTask(const std::function<void()>& then) {
    m_work.whenSaved([this, then] {
        const auto leave = [this, then] {
            m_work.close();
            then();
        };
        if (m_work.problem().isEmpty()) {
            leave();
            return;
        }
        auto* question = new FormDialog("unsavedQuestion", tr("Unsaved Corrections"), tr("Discard Them"), this);
        question->addText(tr("Your last changes to this reading are not in the archive. %1").arg(m_work.problem()));
        question->ask({}, leave);
    });
}

void DeskWindow::closeEvent(QCloseEvent* event) {
    if (m_work.sitting() != nullptr) {
        event->ignore();
        leaveTask([this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
    }
}

void offerTrials(QMenu* menu, Navigator& navigator, QWidget* window) {
    Session& session = navigator.session();
    MenuFiller(menu, navigator)
        .add(
            "trials", DeskWindow::tr("&Trials…"), {}, [&session] { return session.archive() != nullptr; },
            [&session, window] { showTrials(session, window); });
    QObject::connect(&session, &Session::archiveChosen, window, [&session, window] {
        if (session.archive() != nullptr) {
            session.query(
                window, [archive = *session.archive()] { return std::pair(archive, worksAtDesk(archive)); },
                [&session, window](const std::pair<Archive, bool>& found) {
                    const Archive* now = session.archive(); // another may have been chosen meanwhile
                    if (found.second && now != nullptr && now->folder() == found.first.folder()) {
                        openDesk(session, found.first, window);
                    }
                });
        }
    });
}

} // namespace retinacast
