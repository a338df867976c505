#pragma once

class QAction;
class QMenu;
class QObject;
class QWidget;

// What the main window and a grader's desk have in common.
namespace retinacast {

class Session;

/// Undo, redo, and the command that dismisses a message.
void fillEditMenu(QMenu* menu, Session& session);

/// Is enabled while a job runs, and cancels all of them.
QAction* addCancelCommand(QMenu* menu, Session& session);

/// For a window's destructor: its widgets refer to its members, so they must go first. The session and `other` fall
/// silent before that.
void deleteWidgets(QWidget& window, Session& session, QObject& other);

} // namespace retinacast
