#include "state/Actions.h"

#include "kit/Controls.h"
#include "kit/Sentences.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace retinacast {
namespace {

class ElidedLabel : public QLabel {
public:
    QSize minimumSizeHint() const override { return {1, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QRect area = contentsRect().adjusted(std::max(0, indent()), 0, 0, 0);
        style()->drawItemText(&painter, area, static_cast<int>(alignment()), palette(), isEnabled(),
                              fontMetrics().elidedText(text(), Qt::ElideMiddle, area.width() + 1), foregroundRole());
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip && sizeHint().width() > width()) {
            QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), toolTipOf(text()), this);
            return true;
        }
        return QLabel::event(event);
    }
};

} // namespace

QAction* actionOf(const QWidget& window, const QString& name) {
    auto* action = window.findChild<QAction*>(name);
    return action != nullptr ? action : throw std::logic_error("no action is named " + name.toStdString());
}

QAction* MenuFiller::add(const QString& name, const QString& text, const QKeySequence& shortcut,
                         const Condition& condition, std::function<void()> run, const QString& buttonText) const {
    Session& session = m_navigator.session();
    QAction* action =
        addCommand(m_menu, name, text, shortcut, [&session, run = std::move(run)] { session.attempt(run); });
    action->setAutoRepeat(false); // a key that is held down must not run through the visits
    action->setIconText(buttonText);
    if (condition) {
        const auto update = [action, condition] { action->setEnabled(condition()); };
        update();
        QObject::connect(&session, &Session::changed, action, update);
        QObject::connect(&session.saver(), &VisitSaver::finished, action, update);
        QObject::connect(&m_navigator, &Navigator::subjectChanged, action, update);
    }
    return action;
}

QToolButton* primaryButtonFor(QAction* action) {
    QToolButton* button = buttonFor(action);
    button->setProperty("role", "primary");
    return button;
}

QLabel* elidedLabel(const char* role, const QString& name) {
    auto* label = named(new ElidedLabel, name);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

QLabel* badge(const QString& text, const QString& name) {
    QLabel* label = plainLabel(text, "badge", name);
    label->setWordWrap(false);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return label;
}

} // namespace retinacast
