#pragma once

#include "import/Importer.h"
#include "shell/Exporter.h"

#include <QMainWindow>

namespace retinacast {

class ImageView;
class StepStack;

/// The program's one window. It holds the session, and wires the menus and the steps to it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(ModelChoice models = {});
    ~MainWindow() override;

    Session& session() { return m_session; }
    void open(const OpenRequest& request) { m_importer.open(request); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fillFileMenu(QMenu* menu);
    void fillEditMenu(QMenu* menu);
    void fillAnalysisMenu(QMenu* menu);
    QWidget* makeWelcome() const;
    QWidget* makeHeader();

    /// Keeps an action enabled exactly while `condition` holds.
    QAction* enableWhile(const std::function<bool()>& condition, QAction* action);
    QAction* action(const QString& name) const { return findChild<QAction*>(name); }

    Session m_session;
    FafEditor m_fafEditor{m_session};
    Exporter m_exporter{m_fafEditor, this};
    Importer m_importer{m_session, m_exporter, this};
    StepStack* m_steps = nullptr;
};

} // namespace retinacast
