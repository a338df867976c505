#pragma once

#include "state/Navigator.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace retinacast {

class LogPage;
class PatientPage;

/// What the window shows while no scan is open: the archive's lists, or how to begin.
class Home : public QObject {
    Q_OBJECT

public:
    /// The window has its actions already, and places `header` and `pages`.
    Home(Navigator& navigator, QWidget& window);

    QWidget* header() const { return m_header; }
    QWidget* pages() const;

    /// Puts the keyboard into the page that is shown.
    void focus();

    void showLogOf(std::optional<PatientKey> patient);
    void expectArchive(); ///< shows the empty list, not how to begin without one
    void showWhyThereIsNoArchive(const QString& sentence);

private:
    QWidget* makeWelcome(const QWidget& window);
    void refresh();
    void showPage(bool isEmpty);

    Session& m_session;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    PatientPage* m_patients;
    LogPage* m_log;
    QWidget* m_header = nullptr;
    QLabel* m_invitation = nullptr;
    QLabel* m_problem = nullptr;
    QWidget* m_importButtons = nullptr;
    QWidget* m_openButtons = nullptr;
    QWidget* m_rescueButtons = nullptr;
};

} // namespace retinacast
