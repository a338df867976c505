#pragma once

#include "state/Navigator.h"

class QAction;
class QLabel;
class QMenu;
class QToolButton;

// The pieces that the window's frame is made of.
namespace retinacast {

/// The window's action of this name, which must exist.
QAction* actionOf(const QWidget& window, const QString& name);

/// Fills a menu with commands that are enabled exactly while their condition holds, and whose failures are shown.
class MenuFiller {
public:
    using Condition = std::function<bool()>;

    MenuFiller(QMenu* menu, Navigator& navigator) : m_menu(menu), m_navigator(navigator) {}

    /// `buttonText` is for a button that shows the command.
    QAction* add(const QString& name, const QString& text, const QKeySequence& shortcut, const Condition& condition,
                 std::function<void()> run, const QString& buttonText = {}) const;

private:
    QMenu* m_menu;
    Navigator& m_navigator;
};

/// The button for what the user most likely wants next.
QToolButton* primaryButtonFor(QAction* action);

/// One line of plain text that loses its middle when space is short, so that a long name pushes nothing out of sight.
QLabel* elidedLabel(const char* role, const QString& name);

QLabel* badge(const QString& text, const QString& name);

} // namespace retinacast
