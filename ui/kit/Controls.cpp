#include "kit/Controls.h"

#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>

namespace retinacast {
namespace {

QAction* addTo(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

/// Keeps the proportions that the user drags it to, under the name of its screen and its place there.
class RememberingSplitter : public QSplitter {
public:
    explicit RememberingSplitter(Qt::Orientation orientation) : QSplitter(orientation) {
        connect(this, &QSplitter::splitterMoved, this, [this] { QSettings().setValue(key(), saveState()); });
    }

protected:
    void showEvent(QShowEvent*) override {
        if (!std::exchange(m_restored, true)) {
            restoreState(QSettings().value(key()).toByteArray());
        }
    }

private:
    QString key() const {
        const QWidget* screen = parentWidget() != nullptr ? parentWidget() : this;
        while (screen->objectName().isEmpty() && screen->parentWidget() != nullptr) {
            screen = screen->parentWidget();
        }
        return QStringLiteral("layout/%1%2")
            .arg(screen->objectName())
            .arg(screen->findChildren<QSplitter*>().indexOf(this));
    }

    bool m_restored = false;
};

} // namespace

QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run) {
    QAction* action = addTo(menu, name, text, shortcut);
    QObject::connect(action, &QAction::triggered, menu, std::move(run));
    return action;
}

QAction* addSwitch(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut, bool on,
                   std::function<void(bool)> set) {
    QAction* action = addTo(menu, name, text, shortcut);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, menu, std::move(set));
    return action;
}

QToolButton* buttonFor(QAction* action) {
    auto* button = named(new QToolButton, action->objectName() + QStringLiteral("Button"));
    button->setDefaultAction(action);
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setIconSize({16, 16});
    return button;
}

QLabel* plainLabel(const QString& text, const char* role, const QString& name) {
    auto* label = named(new QLabel, name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", QString::fromLatin1(role));
    label->setText(text);
    return label;
}

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QWidget* box(QBoxLayout::Direction direction, const QList<QWidget*>& widgets, int margin, int spacing) {
    auto* holder = new QWidget;
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch(1);
        }
    }
    return holder;
}

QSplitter* split(Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& parts) {
    auto* splitter = new RememberingSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, weight] : parts) {
        splitter->addWidget(widget);
        splitter->setStretchFactor(splitter->count() - 1, 1);
        sizes.append(100 * weight); // above any minimum size, so that only the proportions count
    }
    splitter->setSizes(sizes);
    return splitter;
}

QWidget* sidePanel(QWidget* contents) {
    auto* area = new QScrollArea;
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFixedWidth(area->fontMetrics().height() * 18);
    return area;
}

} // namespace retinacast
