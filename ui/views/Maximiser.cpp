#include "views/Maximiser.h"

#include "views/AbstractView.h"

#include <QPointer>
#include <QSplitter>

#include <algorithm>

namespace retinacast {
namespace {

/// A disabled view, such as a magnifier, is a tool of another one.
bool holdsAView(QWidget* widget) {
    const auto counts = [](const AbstractView* view) { return view != nullptr && view->isEnabled(); };
    return widget->isVisible() && !widget->isWindow() &&
           (counts(qobject_cast<AbstractView*>(widget)) ||
            std::ranges::any_of(widget->findChildren<AbstractView*>(), counts));
}

} // namespace

Maximiser::Maximiser(QWidget* view) {
    for (const QWidget* kept = view; !kept->isWindow(); kept = kept->parentWidget()) {
        if (auto* splitter = qobject_cast<QSplitter*>(kept->parentWidget())) {
            collapseBeside(splitter, kept);
            continue;
        }
        for (QWidget* sibling : kept->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (sibling != kept && holdsAView(sibling)) {
                shrink(sibling);
            }
        }
    }
}

void Maximiser::collapseBeside(QSplitter* splitter, const QWidget* kept) {
    m_restorers.emplace_back([splitter, sizes = splitter->sizes(), collapsible = splitter->childrenCollapsible()] {
        splitter->setChildrenCollapsible(collapsible);
        splitter->setSizes(sizes);
        for (int index = 0; index < splitter->count(); ++index) {
            splitter->handle(index)->setEnabled(true);
        }
    });
    QList<int> sizes;
    for (int index = 0; index < splitter->count(); ++index) {
        sizes << (splitter->widget(index) == kept ? 1 : 0);
        splitter->handle(index)->setEnabled(false);
    }
    splitter->setChildrenCollapsible(true);
    splitter->setSizes(sizes);
}

void Maximiser::shrink(QWidget* widget) {
    m_restorers.emplace_back([alive = QPointer(widget), least = widget->minimumSize(), most = widget->maximumSize()] {
        if (alive) {
            alive->setMaximumSize(most);
            alive->setMinimumSize(least);
        }
    });
    widget->setFixedSize(0, 0);
}

void Maximiser::restore() {
    for (const auto& restorer : m_restorers) {
        restorer();
    }
}

} // namespace retinacast
