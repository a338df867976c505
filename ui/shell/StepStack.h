#pragma once

#include "steps/Step.h"

class QMenuBar;
class QStackedWidget;
class QTabBar;

namespace retinacast {

/// The steps in the order of the work: their tabs, which say how each one stands, their pages and their menus.
class StepStack : public QObject {
    Q_OBJECT

public:
    /// `goMenu` gets an entry for each step. The window places `tabs` and `pages`.
    StepStack(Session& session, const QList<Step*>& steps, QMenuBar* menuBar, QMenu* goMenu);

    QWidget* tabs() const;
    QWidget* pages() const;

    /// By the step's object name; without one, the present step. If that is of no use here, the first that is.
    void show(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString whyNotOfUse(const Step* step) const; ///< for the open visit; empty when it is
    bool isOfUse(const Step* step) const;
    void showCurrent();
    void refresh();
    void writeTitles();

    Session& m_session;
    QList<Step*> m_steps;
    QList<QAction*> m_entries;
    QList<Step::Status> m_statuses;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
};

} // namespace retinacast
