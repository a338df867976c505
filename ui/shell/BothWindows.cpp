#include "shell/BothWindows.h"

#include "kit/Controls.h"
#include "state/Session.h"

#include <QCoreApplication>
#include <QMenu>

namespace retinacast {
namespace {

struct BothWindows {
    Q_DECLARE_TR_FUNCTIONS(BothWindows)
};

} // namespace

void fillEditMenu(QMenu* menu, Session& session) {
    QAction* undo = session.undoStack().createUndoAction(menu, BothWindows::tr("&Undo"));
    QAction* redo = session.undoStack().createRedoAction(menu, BothWindows::tr("&Redo"));
    // Qt would join the two parts in English order.
    QObject::connect(&session.undoStack(), &QUndoStack::undoTextChanged, undo, [undo](const QString& edit) {
        undo->setText(edit.isEmpty() ? BothWindows::tr("&Undo") : BothWindows::tr("&Undo %1").arg(edit));
    });
    QObject::connect(&session.undoStack(), &QUndoStack::redoTextChanged, redo, [redo](const QString& edit) {
        redo->setText(edit.isEmpty() ? BothWindows::tr("&Redo") : BothWindows::tr("&Redo %1").arg(edit));
    });
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    addCommand(menu, "dismiss", BothWindows::tr("&Dismiss the Message"), BothWindows::tr("Shift+Esc"), [] {
    })->setIconText(BothWindows::tr("Dismiss"));
}

QAction* addCancelCommand(QMenu* menu, Session& session) {
    QAction* cancel = addCommand(menu, "cancel", BothWindows::tr("&Cancel Running Work"), BothWindows::tr("Ctrl+."),
                                 [&session] { session.jobs().cancelAll(); });
    cancel->setIconText(BothWindows::tr("Cancel"));
    const auto update = [cancel, &session] { cancel->setEnabled(!session.jobs().isIdle()); };
    update();
    QObject::connect(&session, &Session::changed, cancel, update);
    return cancel;
}

void deleteWidgets(QWidget& window, Session& session, QObject& other) {
    window.hide();
    session.disconnect();
    session.undoStack().disconnect();
    other.disconnect();
    while (auto* child = window.findChild<QWidget*>(Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

} // namespace retinacast
