#include "shell/GuideWindow.h"

#include "kit/Controls.h"
#include "kit/Icons.h"
#include "kit/Sentences.h"
#include "shell/GuidePage.h"
#include "workflow/Models.h"

#include <QLineEdit>
#include <QMenu>
#include <QScreen>
#include <QTextBlock>

namespace retinacast {
namespace {

QToolButton* withArrow(const char* arrow, QAction* action) {
    action->setIcon(icon(QString::fromLatin1(arrow)));
    return buttonFor(action);
}

QWidget* makeWaysBack(QMenu* commands, GuidePage* page) {
    QAction* back = addCommand(commands, "guideBack", GuideWindow::tr("Back"), Qt::ALT | Qt::Key_Left,
                               [page] { page->backward(); });
    QAction* forward = addCommand(commands, "guideForward", GuideWindow::tr("Forward"), Qt::ALT | Qt::Key_Right,
                                  [page] { page->forward(); });
    QAction* home = addCommand(commands, "guideHome", GuideWindow::tr("User Guide"), {}, [page] { page->home(); });
    QObject::connect(page, &GuidePage::backwardAvailable, back, &QAction::setEnabled);
    QObject::connect(page, &GuidePage::forwardAvailable, forward, &QAction::setEnabled);
    return box(QBoxLayout::LeftToRight, {withArrow("previous", back), withArrow("next", forward), buttonFor(home)});
}

QWidget* makeFindBar(QMenu* commands, GuidePage* page) {
    auto* sought = named(new QLineEdit, "guideSought", GuideWindow::tr("Find on this page"));
    sought->setPlaceholderText(sought->accessibleName());
    sought->setMinimumWidth(26 * sought->fontMetrics().averageCharWidth());
    sought->setClearButtonEnabled(true);
    QLabel* absent = plainLabel({}, "caution", "guideAbsent");
    absent->setWordWrap(false);
    const auto find = [=](QTextDocument::FindFlags flags) {
        const bool isAbsent = !sought->text().isEmpty() && !page->findNext(sought->text(), flags);
        absent->setText(isAbsent ? GuideWindow::tr("Not on this page") : QString());
    };
    QAction* previous = addCommand(commands, "guidePrevious", GuideWindow::tr("Find previous"), Qt::SHIFT | Qt::Key_F3,
                                   [find] { find(QTextDocument::FindBackward); });
    QAction* next = addCommand(commands, "guideNext", GuideWindow::tr("Find next"), Qt::Key_F3, [find] { find({}); });
    addCommand(commands, "guideFind", sought->accessibleName(), QKeySequence::Find, [sought] {
        sought->setFocus();
        sought->selectAll();
    });
    QObject::connect(sought, &QLineEdit::returnPressed, next, &QAction::trigger);
    QObject::connect(sought, &QLineEdit::textEdited, page, [=] {
        if (QTextCursor found = page->textCursor(); found.hasSelection()) {
            found.setPosition(found.selectionStart()); // a word that is being typed stays where it was found
            page->setTextCursor(found);
        }
        find({});
    });
    QObject::connect(page, &GuidePage::sourceChanged, absent, &QLabel::clear);
    return box(QBoxLayout::LeftToRight, {absent, sought, buttonFor(previous), buttonFor(next)});
}

} // namespace

GuideWindow::GuideWindow() {
    setObjectName("guideWindow");
    setAttribute(Qt::WA_QuitOnClose, false); // it must not keep the program running
    auto* page = named(new GuidePage, "guidePage", tr("User Guide"));
    auto* commands = new QMenu(this); // never shown
    addCommand(commands, "guideClose", {}, Qt::CTRL | Qt::Key_W, [this] { close(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(
        box(QBoxLayout::LeftToRight, {makeWaysBack(commands, page), nullptr, makeFindBar(commands, page)}, 8));
    layout->addWidget(page, 1);
    addActions(commands->actions());
    connect(page, &GuidePage::sourceChanged, this, [this, page] {
        setWindowTitle(QStringLiteral("%1 – Retinacast").arg(page->document()->firstBlock().text()));
    });
    page->setSource(QUrl::fromLocalFile(textOf(bundledModelsFolder().parent_path() / "manual/docs/user-guide.md")));
    page->setFocus();
    resize(QSize(860, 900).boundedTo(0.9 * screen()->availableSize()));
}

} // namespace retinacast
