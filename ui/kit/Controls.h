#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QIcon>
#include <QLabel>
#include <QToolButton>

class QSplitter;

// The small pieces that panels are made of. `name` is always the object name, by which tests find them.
namespace retinacast {

/// Adds an action to a menu, which owns it. Its tool tip names the shortcut.
QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run);

/// The same for one that is on or off. `set` is called only when the user changes it.
QAction* addSwitch(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut, bool on,
                   std::function<void(bool)> set);

QToolButton* buttonFor(QAction* action);

/// A label that wraps and never reads its text as markup. Roles: "heading", "figure", "note" and "caution".
QLabel* plainLabel(const QString& text = {}, const char* role = "", const QString& name = {});

/// Hides the label when the text is empty.
void setTextOrHide(QLabel* label, const QString& text);

/// A small square of a colour, for legends.
QIcon swatch(const QColor& colour);

/// Widgets in a row or a column. A null stands for stretchable space.
QWidget* box(QBoxLayout::Direction direction, const QList<QWidget*>& widgets, int margin = 0, int spacing = 6);

/// Widgets in a row that wraps when it is too long. A null stands for a gap.
QWidget* flow(const QList<QWidget*>& widgets, int spacing = 3);

/// Widgets that share the space by these weights, until the user sets others, which are remembered.
QSplitter* split(Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& parts);

/// A column of controls at the side of a step, which scrolls when the screen is small.
QWidget* sidePanel(QWidget* contents);

template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& accessibleName = {}) {
    widget->setObjectName(name);
    if (!accessibleName.isEmpty()) {
        widget->setAccessibleName(accessibleName);
    }
    return widget;
}

} // namespace retinacast
