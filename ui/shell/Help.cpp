#include "shell/Help.h"

#include "kit/Controls.h"
#include "shell/GuideWindow.h"
#include "shell/LanguageMenu.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace retinacast {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

void addKeys(QTreeWidgetItem* group, const QMenu* menu) {
    for (const QAction* action : menu->actions()) {
        if (const QMenu* inner = action->menu()) {
            addKeys(group, inner);
        } else if (action->isVisible() && !action->shortcut().isEmpty()) {
            new QTreeWidgetItem(group,
                                {action->text().remove('&'), action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

void showKeys(QMainWindow* window) {
    auto* sheet = named(new QTreeWidget, "keys", Help::tr("Keys and mouse"));
    sheet->setHeaderHidden(true);
    sheet->setColumnCount(2);
    auto* mouse = new QTreeWidgetItem(sheet, {Help::tr("In any view")});
    for (const QStringList& row : QList<QStringList>{
             {Help::tr("Move the cursor"), Help::tr("Click, or arrow keys")},
             {Help::tr("Step through the B-scans"), Help::tr("Wheel over the B-scan")},
             {Help::tr("Zoom about the pointer"), Help::tr("Ctrl and wheel")},
             {Help::tr("Pan"), Help::tr("Middle button, or Shift and left button")},
             {Help::tr("Window and level"), Help::tr("Drag with the right button")},
             {Help::tr("Maximise the view"), Help::tr("Double click")},
             {Help::tr("The View menu"), Help::tr("Right click")},
             {Help::tr("Take back a gesture before its end"), Help::tr("Esc")},
             {Help::tr("Go to the next view"), Help::tr("Tab")},
             {Help::tr("Bring out the keys' pointer; put it away"), Help::tr("Space; Esc")},
             {Help::tr("Move that pointer, and pan at the edge"), Help::tr("Arrow keys; finely with Shift")},
             {Help::tr("Click with it, or begin and end a drag"), Help::tr("Space bar")},
             {Help::tr("Open a doubtful place from its sheet"), Help::tr("Click, or its number")},
         }) {
        new QTreeWidgetItem(mouse, row);
    }
    for (const QAction* title : window->menuBar()->actions()) {
        auto* group = new QTreeWidgetItem(sheet, {title->text().remove('&')});
        addKeys(group, title->menu());
        if (group->childCount() == 0) {
            delete group;
        }
    }
    QFont bold = sheet->font();
    bold.setBold(true);
    for (int index = 0; index < sheet->topLevelItemCount(); ++index) {
        sheet->topLevelItem(index)->setFont(0, bold);
    }
    sheet->expandAll();
    sheet->resizeColumnToContents(0);

    auto* dialog = named(new QDialog(window), "keysDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Keys and Mouse"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(sheet);
    layout->addWidget(buttons);
    dialog->resize(760, 600);
    dialog->show();
}

void showGuide(std::optional<GuideWindow>& guide) {
    if (!guide) {
        guide.emplace();
    }
    guide->setWindowState(guide->windowState() & ~Qt::WindowMinimized);
    guide->show();
    guide->raise();
    guide->activateWindow();
}

void showAbout(QMainWindow* window) {
    auto* about =
        new QMessageBox(QMessageBox::NoIcon, Help::tr("About Retinacast"),
                        Help::tr("Retinacast %1").arg(QApplication::applicationVersion()), QMessageBox::Close, window);
    about->setInformativeText(Help::tr("Measures and forecasts retinal atrophy in Stargardt disease.\n\n"
                                       "This is research software. It is not a cleared medical device.\n\n"
                                       "Licensed under the Apache License 2.0.") +
                              "\n\n" + translationNotice());
    about->setObjectName("aboutDialog");
    about->setAttribute(Qt::WA_DeleteOnClose);
    about->open();
}

} // namespace

void fillHelpMenu(QMenu* menu, QMainWindow* window) {
    const auto guide = std::make_shared<std::optional<GuideWindow>>(); // made at first need, and gone with the menu
    addCommand(menu, "userGuide", Help::tr("User &Guide"), Help::tr("Shift+F1"), [guide] { showGuide(*guide); });
    addCommand(menu, "showKeys", Help::tr("&Keys and Mouse"), Help::tr("F1"), [window] { showKeys(window); });
    addCommand(menu, "about", Help::tr("&About Retinacast"), {}, [window] { showAbout(window); });
}

} // namespace retinacast
