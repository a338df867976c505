#pragma once

#include "state/Navigator.h"
#include "steps/WorkFiles.h"
#include "trial/DeskWork.h"

#include <QMainWindow>

class QStackedWidget;

namespace retinacast {

class Step;

/// What a grader or an adjudicator of an open trial gets in place of the main window. Its session has no archive, and
/// it has no steps but the two that measure.
class DeskWindow : public QMainWindow {
    Q_OBJECT

public:
    DeskWindow(Archive archive, ModelChoice models);
    ~DeskWindow() override;

    DeskWork& work() { return m_work; }

Q_SIGNALS:
    void left(); ///< for the main window, with nothing unsaved

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showScreen();
    void leaveTask(const std::function<void()>& then);

    Session m_session;
    FafEditor m_fafEditor{m_session};
    WorkFiles m_workFiles{m_fafEditor, this};
    DeskWork m_work;
    std::map<Part, Step*> m_steps;
    QStackedWidget* m_screens = nullptr;
    QWidget* m_viewTools = nullptr;
};

/// Adds the lead's command to `menu`, and swaps `window` for a desk whenever its user grades in
/// the session's archive.
void offerTrials(QMenu* menu, Navigator& navigator, QWidget* window);

} // namespace retinacast
