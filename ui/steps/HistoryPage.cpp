#include "steps/HistoryPage.h"

#include "kit/Controls.h"

#include <QStackedWidget>

namespace retinacast {

QWidget* historyPage(Session& session, QMenu* menu, QWidget* contents,
                     const std::function<void(const HistoryLoader::Shared&)>& show) {
    HistoryLoader* loader = &HistoryLoader::of(session);
    QAction* again = addCommand(menu, "compareAgain", HistoryLoader::tr("&Try Again"), {}, [=] { loader->tryAgain(); });
    QToolButton* button = buttonFor(again);
    QLabel* why = plainLabel({}, "note", "historyWaiting");
    why->setAlignment(Qt::AlignCenter);
    auto* pages = new QStackedWidget;
    pages->addWidget(box(QBoxLayout::TopToBottom,
                         {nullptr, why, box(QBoxLayout::LeftToRight, {nullptr, button, nullptr}), nullptr}));
    pages->addWidget(contents);
    show(nullptr);
    const auto shown = std::make_shared<HistoryLoader::Shared>();
    QObject::connect(&session, &Session::changed, pages, [=] { // a hidden page keeps no other patient either
        if (*shown && *shown != loader->history()) {
            shown->reset();
            show(nullptr);
        }
    });
    loader->follow(pages, [=] {
        const HistoryLoader::Shared history = loader->history();
        if (std::exchange(*shown, history) != history) {
            show(history);
        }
        why->setText(history ? QString() : loader->whyNone());
        again->setEnabled(loader->canTryAgain());
        button->setVisible(loader->canTryAgain());
        pages->setCurrentIndex(history ? 1 : 0);
    });
    return pages;
}

} // namespace retinacast
