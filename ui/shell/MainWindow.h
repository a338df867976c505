#pragma once

#include "import/Intake.h"
#include "import/Opener.h"
#include "state/Approver.h"
#include "steps/UnsavedWork.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace retinacast {

class Home;
class StepStack;

/// The program's one window. It holds the session, and wires the menus and the screens to it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It has no archive until `openArchive`.
    explicit MainWindow(ModelChoice models = {});
    ~MainWindow() override;

    Session& session() { return m_session; }
    Navigator& navigator() { return m_navigator; }
    void open(const OpenRequest& request) { m_opener.open(request); }

    /// Opens this archive or the usual one, or says on the first screen why it cannot.
    void openArchive(const std::optional<std::filesystem::path>& folder = {});

    /// Where and as large as it was last closed; the first time, maximised.
    void showAsRemembered();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fillFileMenu(QMenu* menu);
    void fillAnalysisMenu(QMenu* menu);
    void showScreen();
    QString reasonToStay();
    void warnFromAnyThread(const Message& message);

    Session m_session;
    FafEditor m_fafEditor{m_session};
    WorkFiles m_workFiles{m_fafEditor, this};
    UnsavedWork m_unsaved{m_session, m_workFiles, this};
    Navigator m_navigator{m_session, [this](const auto& then) { m_unsaved.afterSavingOrDiscarding(then); }};
    Approver m_approver{m_navigator};
    Intake m_intake{m_navigator, this};
    Opener m_opener{m_navigator, m_unsaved, m_intake, this};
    StepStack* m_steps = nullptr;
    Home* m_home = nullptr;
    QWidget* m_header = nullptr;
    QWidget* m_stepPages = nullptr;
    QLabel* m_arriving = nullptr;
    QStackedWidget* m_screens = nullptr;
    GpuListener m_gpuListener{[this](const Message& why) { warnFromAnyThread(why); }};
};

} // namespace retinacast
